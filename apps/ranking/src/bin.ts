#!/usr/bin/env node
import { relaunch } from "./relaunch.ts";

relaunch(new URL("installed.js", import.meta.url), process.argv.slice(2));
