import { z } from "zod";

export const searchFault = z.enum(["runtime", "network", "checksum", "disk-full", "folder", "crash"]);
export type SearchFault = z.output<typeof searchFault>;

export const searchStatus = z.object({
  mode: z.enum(["meaning", "loading", "words"]),
  pending: z.number().describe("Articles not yet searchable by meaning; 0 when that is turned off"),
  cause: z
    .enum(["off", ...searchFault.options])
    .optional()
    .describe("Why the mode is words"),
  matcherCause: searchFault
    .optional()
    .describe("Why the model that matches lessons is lacking, though the others serve"),
  downloaded: z.number().optional().describe("The percentage of the models that has arrived, during their download"),
});
export type SearchStatus = z.output<typeof searchStatus>;
