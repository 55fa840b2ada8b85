export { createAutopilot as createBot } from "@core/snake/bots";
