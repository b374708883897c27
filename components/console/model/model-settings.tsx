"use client";
import type { ReactNode } from "react";
import { Loaded } from "@/components/ui/loaded";
import { useModelStatus } from "@/lib/client/resources/model";
import { useSettings } from "@/lib/client/resources/settings";
import { ConnectionForm } from "./connection-form";
import { LimitsForm } from "./limits-form";
import { ModelStatusNotice } from "./model-status-notice";
import { SearchStatusCard } from "./search-status";
import { WhatAModelAdds } from "./what-a-model-adds";

export function ModelSettings(): ReactNode {
  const settings = useSettings();
  return (
    <Loaded query={useModelStatus()}>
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
