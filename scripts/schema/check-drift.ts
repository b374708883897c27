import { diffSchema } from "./diff-schema";

const script = await diffSchema();
if (script) {
  console.error(`The schema has changes that no migration makes. Run \`npm run db:migration -- NAME\`.\n\n${script}`);
  process.exit(1);
}
console.log("The migrations match the schema.");
