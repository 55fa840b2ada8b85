import { type Drawing, put } from "../art/drawing.ts";
import { AT_REST, type Pose } from "../rabbit/pose.ts";

function flipped(drawing?: Drawing): Drawing | undefined {
  return drawing && [put(drawing, 0, 0, -1)];
}

/** The same pose, facing the other way. Signs change sides but are not turned over, since some are letters. */
export function mirrored(pose: Pose): Pose {
  const was = { ...AT_REST, ...pose };
  return {
    ...was,
    x: -was.x,
    lean: -was.lean,
    tilt: -was.tilt,
    lookX: -was.lookX,
    leftEar: was.rightEar,
    rightEar: was.leftEar,
    leftFlop: was.rightFlop,
    rightFlop: was.leftFlop,
    leftX: -was.rightX,
    rightX: -was.leftX,
    leftY: was.rightY,
    rightY: was.leftY,
    leftFoot: was.rightFoot,
    rightFoot: was.leftFoot,
    inLeft: flipped(was.inRight),
    inRight: flipped(was.inLeft),
    wears: flipped(was.wears),
    carries: flipped(was.carries),
    behind: flipped(was.behind),
    before: flipped(was.before),
    signs: was.signs?.map((sign) => ("x" in sign ? { ...sign, x: -sign.x } : sign)),
    cel: was.cel && `${was.cel} mirrored`,
    company: was.company?.map(([build, other]) => [build, mirrored(other)] as const),
  };
}
