export type { OutputSheet } from "../spreadsheet.ts";
export { formatReport, type ReportDetails, reportSheets } from "./format.ts";
export { createReport, type Diagnosis, type QuestionResult, type Report, type SkillResult } from "./report.ts";
