import type { ReactNode } from "react";
import { MembersCard } from "./members-card";
import { TokensCard } from "./tokens-card";

export function TeamSettings(): ReactNode {
  return (
    <div className="flex max-w-3xl flex-col gap-5">
      <MembersCard />
      <TokensCard />
    </div>
  );
}
