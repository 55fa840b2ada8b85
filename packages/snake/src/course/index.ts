export { COURSE_LIMITS, type Course, type CourseStage } from "../model/course.ts";
export { type CourseProblem, checkCourse, type StageSurvey, surveyCourse } from "./check-course.ts";
export { courseFromStage } from "./from-stage.ts";
export { MEDALS, type Medal, medalFor, medalTime } from "./medals.ts";
export { parseCourse } from "./parse-course.ts";
export { COURSES } from "./shipped/courses.ts";
export { type CourseToSolve, solveCourse } from "./solve-course.ts";
export { formatCourse } from "./text/write.ts";
