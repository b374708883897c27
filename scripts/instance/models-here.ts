import { environment } from "@/lib/config/environment";
import { sharedInstance } from "@/lib/config/shared-instance";
import { download, type Fault } from "@/lib/search/meaning/download";
import { type Encoders, loadEncoders } from "@/lib/search/meaning/encoders";
import { MATCHER_TUNING, MODEL_FILES } from "@/lib/search/meaning/model-files";

/** The local models in this process, downloaded if need be. `setLocalModels` puts them in force. */
export function modelsHere(): Promise<Encoders> {
  return sharedInstance("models-here", async () => {
    const { MODELS_DIR: folder, HF_ENDPOINT: hub } = environment();
    const fault = await download(MODEL_FILES, { folder, hub }).catch((thrown: Fault) => thrown);
    if (fault) throw new Error(`The local models could not be fetched (${fault.cause}): ${fault.message}`);
    return loadEncoders({ folder, tuning: MATCHER_TUNING });
  });
}
