// Speaks as the models' process does. Each result is the number of jobs that it has had.
let jobs = 0;
process.on("disconnect", () => process.exit());
process.on("message", ({ texts }) => {
  jobs++;
  if (texts.includes("crash")) process.exit(1);
  if (!texts.includes("hang")) process.send({ results: texts.map(() => jobs) });
});
const lacksMatcher = process.env.STAND_IN_LACKS_MATCHER;
process.send({ results: [], matcherFault: lacksMatcher && { cause: lacksMatcher, message: "no matcher" } });
