"use client";
import type { ReactNode } from "react";
import { Loaded } from "@/components/ui/loaded";
import { useResource } from "@/lib/client/queries";
import { useSettings } from "@/lib/client/use-settings";
import type { ModelStatus } from "@/lib/contracts/model";
import { ConnectionForm } from "./connection-form";
import { LimitsForm } from "./limits-form";
import { ModelStatusNotice } from "./model-status-notice";
import { SearchStatusCard } from "./search-status";
import { WhatAModelAdds } from "./what-a-model-adds";

export function ModelSettings(): ReactNode {
  const settings = useSettings();
  return (
    <Loaded query={useResource<ModelStatus>("/api/admin/model")}>
      {(status) => (
        <div className="flex max-w-3xl flex-col gap-5">
          <ModelStatusNotice linked={false} />
          <ConnectionForm status={status} />
          <WhatAModelAdds />
          <Loaded query={settings}>{(saved) => <LimitsForm saved={saved} tokensToday={status.tokensToday} />}</Loaded>
          <SearchStatusCard />
        </div>
      )}
    </Loaded>
  );
}
