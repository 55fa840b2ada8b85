import { between, ensure, integer } from "@core/kit";
import * as v from "valibot";
import { type Body, highestReach } from "./body.ts";
import type { World } from "./world.ts";

type Fields<Value> = { readonly [Key in keyof Value]: v.GenericSchema<unknown, Value[Key]> };

/** The schema of each field of a body in a world. It goes with `checkBody`. */
export function bodyFields({ width, height, start, physics }: World): Fields<Body> {
  const top = -start.height;
  const fastestFall = Math.ceil(Math.sqrt(2 * physics.gravity * (height - top)));
  return {
    x: between(0, width - start.width),
    y: between(top, height),
    width: v.literal(start.width),
    height: v.literal(start.height),
    vx: between(-physics.walkSpeed, physics.walkSpeed),
    vy: between(-physics.jumpSpeed, fastestFall),
    facing: v.picklist(["left", "right"]),
    grounded: v.boolean(),
    lateJumpTicks: integer(0, physics.jumpGraceTicks),
    earlyJumpTicks: integer(0, physics.jumpGraceTicks),
  };
}

/** A height and a speed that are each in range may together carry a body out of range, where it could not be saved again. */
export function checkBody(body: Body, world: World, name: string): void {
  ensure(Math.round(highestReach(body, world)) >= 0, `${name}.y`, "is too high for its speed and footing");
}
