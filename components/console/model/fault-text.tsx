"use client";
import type { ReactNode } from "react";
import { useMessages } from "@/lib/client/use-locale";
import type { Fault } from "@/lib/contracts/model";
import { modelFaultMessages } from "@/lib/i18n/model-faults";

export function FaultText({ fault }: { fault: Fault }): ReactNode {
  return (
    <>
      <p>{useMessages(modelFaultMessages)[fault.cause]}</p>
      {fault.detail && <p className="mt-1 font-mono text-xs">{fault.detail}</p>}
    </>
  );
}
