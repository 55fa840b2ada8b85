export { formatReport } from "./csv.ts";
export { createReport, type Diagnosis, type QuestionResult, type Report, type SkillResult } from "./report.ts";
