"use client";
import { Download, ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { FormEmbed } from "@/components/console/booking-settings/form-embed";
import { buttonClass } from "@/components/ui/button";
import { CopyBox } from "@/components/ui/copy-box";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { useSettings } from "@/lib/client/resources/settings";
import { useConsole } from "@/lib/client/use-console";
import { useMessages } from "@/lib/client/use-locale";
import { installMessages } from "@/lib/i18n/widget-install";
import { AllowedOrigins } from "./allowed-origins";
import { isLocalAddress } from "./is-local-address";

const CALLS = `Frontdesk.open();
Frontdesk.ask("…");
Frontdesk.on("booking", ({ id }) => console.log(id));`;

export function InstallSettings(): ReactNode {
  const t = useMessages(installMessages);
  const { publicUrl } = useConsole();
  const settings = useSettings();

  return (
    <div className="flex max-w-3xl flex-col gap-5">
      {isLocalAddress(publicUrl) && <Notice tone="warn">{t.localAddress(publicUrl)}</Notice>}
      {publicUrl.startsWith("http:") && <Notice tone="warn">{t.plainAddress}</Notice>}
      <Card title={t.snippet} description={t.snippetHint}>
        <CopyBox value={`<script src="${publicUrl}/embed.js" async></script>`} />
      </Card>
      <Card title={t.origins} description={t.originsHint}>
        <Loaded query={settings}>{({ allowedOrigins }) => <AllowedOrigins allowed={allowedOrigins} />}</Loaded>
      </Card>
      <Card title={t.link} description={t.linkHint} actions={<OpenLink href="/chat" label={t.open} />}>
        <CopyBox value={`${publicUrl}/chat`} />
      </Card>
      <Card title={t.form} description={t.formHint} actions={<OpenLink href="/embed/book" label={t.open} />}>
        {settings.data?.bookingEnabled === false && <Notice tone="neutral">{t.formOff}</Notice>}
        <FormEmbed />
      </Card>
      <Card
        title={t.script}
        description={t.scriptHint}
        actions={<OpenLink href="/frontdesk.d.ts" label={t.types} download />}
      >
        <CopyBox value={CALLS} />
      </Card>
    </div>
  );
}

function OpenLink({ href, label, download }: { href: string; label: string; download?: boolean }): ReactNode {
  return (
    <a href={href} download={download} target="_blank" rel="noreferrer" className={buttonClass({ small: true })}>
      {label}
      {download ? <Download aria-hidden /> : <ExternalLink aria-hidden />}
    </a>
  );
}
