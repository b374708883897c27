import type { Encoders } from "@/lib/search/meaning/encoders";
import { modelsHere } from "@/scripts/instance/models-here";
import { rememberedEncoders } from "../tuning/remembered-encoders";

/** The local models, behind the file that a command's `--cache` names. */
export async function encodersFor(cache: string | undefined): Promise<Encoders> {
  const models = await modelsHere();
  return cache ? rememberedEncoders(models, cache) : models;
}
