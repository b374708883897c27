"use client";
import { Download, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { personQueryOf, type Who } from "@/components/console/people/person-paths";
import { useCountsOf } from "@/components/console/people/use-counts-of";
import { useNameOf } from "@/components/console/people/use-name-of";
import { Button } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { ErrorNotice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { erasePerson, exportPerson } from "@/lib/client/resources/people";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import { doorOfContact } from "@/lib/contracts/doors";
import type { Erasure, Holdings } from "@/lib/contracts/privacy";
import { privacyMessages } from "@/lib/i18n/privacy";
import { BrowserChoices } from "./browser-choices";

type Props = { who: Who; holdings: Holdings; onErased: (erased: Erasure) => void };

export function ExportOrErase({ who, holdings: { contact, bookings, leads, browsers }, onErased }: Props): ReactNode {
  const t = useMessages(privacyMessages);
  const nameOf = useNameOf();
  const countsOf = useCountsOf();
  // Under a contact none is chosen at first: it may be a stranger's browser. A service vouches for its own.
  const isClaimed = contact && !doorOfContact(contact);
  const [ticked, setTicked] = useState(isClaimed ? [] : browsers.map(({ visitorId }) => visitorId));
  const chosen = browsers.filter(({ visitorId }) => ticked.includes(visitorId));
  const conversations = chosen.reduce((sum, browser) => sum + browser.conversations, 0);
  const body = { ...personQueryOf(who), browsers: chosen.map(({ visitorId }) => visitorId) };
  const exporting = useAction(() => exportPerson({ body }), download);
  const coversNothing = !contact && chosen.length === 0;
  return (
    <div className="flex max-w-3xl flex-col gap-5">
      {contact && (
        <Card title={t.requests} description={t.requestsHint}>
          <p>{countsOf({ bookings, leads }).join(" · ")}</p>
        </Card>
      )}
      <BrowserChoices
        hint={contact ? t.browsersHint : t.ownBrowserHint}
        browsers={browsers}
        ticked={ticked}
        onChange={setTicked}
      />
      <ErrorNotice error={exporting.error} />
      <div className="flex flex-wrap gap-2">
        <Button busy={exporting.isPending} disabled={coversNothing} onClick={() => exporting.mutate()}>
          <Download aria-hidden />
          {t.export}
        </Button>
        <ConfirmButton
          disabled={coversNothing}
          question={t.eraseQuestion(nameOf(who))}
          consequence={t.eraseConsequence(
            countsOf({ conversations, bookings, leads }).join(" · "),
            browsers.length - chosen.length,
          )}
          confirmLabel={t.eraseConfirm}
          act={() => erasePerson({ body }).then(onErased)}
        >
          <Trash2 aria-hidden />
          {t.erase}
        </ConfirmButton>
      </div>
    </div>
  );
}

function download(exported: unknown): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(exported, null, 2)], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "person.json" }).click();
  URL.revokeObjectURL(href);
}
