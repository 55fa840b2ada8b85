export { formatReport } from "./csv.ts";
export { createReport, type QuestionResult, type Report, type SkillResult } from "./report.ts";
