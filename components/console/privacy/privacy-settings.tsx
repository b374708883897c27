"use client";
import { useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, useState } from "react";
import { privacyPath } from "@/components/console/people/person-paths";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { Loaded } from "@/components/ui/loaded";
import { Card } from "@/components/ui/page";
import { fieldError } from "@/lib/client/request-error";
import { getHoldings } from "@/lib/client/resources/people";
import { useSettings } from "@/lib/client/resources/settings";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import { privacyMessages } from "@/lib/i18n/privacy";
import { RetentionForm } from "./retention-form";

export function PrivacySettings(): ReactNode {
  return (
    <div className="flex max-w-3xl flex-col gap-5">
      <Loaded query={useSettings()}>{({ retentionDays }) => <RetentionForm saved={retentionDays} />}</Loaded>
      <LookUpForm />
    </div>
  );
}

function LookUpForm(): ReactNode {
  const t = useMessages(privacyMessages);
  const router = useRouter();
  const [contact, setContact] = useState("");
  const lookUp = useAction(
    () => getHoldings({ query: { contact } }),
    (holdings) => router.push(privacyPath(holdings)),
  );

  function submit(event: FormEvent): void {
    event.preventDefault();
    lookUp.mutate();
  }

  return (
    <form onSubmit={submit}>
      <Card title={t.onePerson} description={t.onePersonHint}>
        <Field label={t.contact} error={fieldError(lookUp.error, "contact") ?? lookUp.error?.message}>
          <div className="flex max-w-md gap-2">
            <Input required value={contact} onChange={({ target }) => setContact(target.value)} />
            <Button type="submit" busy={lookUp.isPending}>
              {t.lookUp}
            </Button>
          </div>
        </Field>
      </Card>
    </form>
  );
}
