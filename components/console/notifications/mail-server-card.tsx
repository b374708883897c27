"use client";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { ConfirmButton } from "@/components/ui/confirm-button";
import { Loaded } from "@/components/ui/loaded";
import { Card } from "@/components/ui/page";
import { removeMailServer, useMailServer } from "@/lib/client/resources/notifications";
import { useMessages } from "@/lib/client/use-locale";
import { commonMessages } from "@/lib/i18n/common";
import { notificationMessages } from "@/lib/i18n/notifications";
import { MailServerDialog } from "./mail-server-dialog";

export function MailServerCard(): ReactNode {
  const t = useMessages(notificationMessages);
  const common = useMessages(commonMessages);
  const server = useMailServer();
  const [editing, setEditing] = useState(false);
  const source = server.data?.source;
  const actions = (
    <>
      {source && source !== "environment" && (
        <Button onClick={() => setEditing(true)}>{source === "none" ? t.setMailServer : common.edit}</Button>
      )}
      {source === "console" && (
        <ConfirmButton
          question={t.removeMailServer}
          consequence={t.removeMailServerConsequence}
          confirmLabel={common.remove}
          act={() => removeMailServer()}
        >
          {common.remove}
        </ConfirmButton>
      )}
    </>
  );
  return (
    <Card
      title={t.mailServer}
      description={source === "environment" ? t.fromEnvironment : t.mailServerHint}
      actions={actions}
    >
      <Loaded query={server}>
        {(saved) => (
          <>
            {saved.source !== "none" && (
              <p className="wrap-anywhere">
                {saved.host}:{saved.port}{" "}
                <span className="text-muted">
                  · {t.securities[saved.security]} · {saved.from}
                </span>
              </p>
            )}
            {editing && <MailServerDialog saved={saved} onClose={() => setEditing(false)} />}
          </>
        )}
      </Loaded>
    </Card>
  );
}
