import { mkdirSync } from "node:fs";

mkdirSync("public/widget", { recursive: true });
