import { detectIntent } from "@/lib/assistant/intents/detect-intent";
for (const t of process.argv.slice(2)) console.log(t, JSON.stringify(detectIntent(t)));
