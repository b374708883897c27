import type { ConnectionSettings } from "@/lib/contracts/connections";
import type { Service, TokenStore } from "./service";
import { officialAccount } from "./wechat-official/official-account";
import { wecomService } from "./wecom-kf/wecom-service";

export function serviceFor(settings: ConnectionSettings, tokens: TokenStore): Service {
  switch (settings.type) {
    case "wecom-kf":
      return wecomService(settings, tokens);
    case "wechat-official":
      return officialAccount(settings, tokens);
  }
}
