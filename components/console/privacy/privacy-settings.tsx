"use client";
import { useRouter } from "next/navigation";
import { type FormEvent, type ReactNode, useState } from "react";
import { privacyPath } from "@/components/console/people/person-paths";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { Loaded } from "@/components/ui/loaded";
import { Card } from "@/components/ui/page";
import { SaveBar } from "@/components/ui/save-bar";
import { Switch } from "@/components/ui/switch";
import { fieldError } from "@/lib/client/request-error";
import { getHoldings } from "@/lib/client/resources/people";
import { useSettings } from "@/lib/client/resources/settings";
import { typedCount } from "@/lib/client/typed-number";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import { useSaveSettings } from "@/lib/client/use-settings";
import { privacyMessages } from "@/lib/i18n/privacy";

const SUGGESTED_DAYS = 365;

export function PrivacySettings(): ReactNode {
  return (
    <div className="flex max-w-3xl flex-col gap-5">
      <Loaded query={useSettings()}>{({ retentionDays }) => <RetentionForm saved={retentionDays} />}</Loaded>
      <LookUpForm />
    </div>
  );
}

function RetentionForm({ saved }: { saved: number | null }): ReactNode {
  const t = useMessages(privacyMessages);
  const save = useSaveSettings();
  const [values, setValues] = useState({ isOn: saved !== null, days: String(saved ?? SUGGESTED_DAYS) });

  function change(more: Partial<typeof values>): void {
    save.reset();
    setValues({ ...values, ...more });
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    save.mutate({ retentionDays: values.isOn ? typedCount(values.days) : null });
  }

  return (
    <form onSubmit={submit}>
      <Card title={t.retention}>
        <Switch
          label={t.retentionSwitch}
          hint={t.retentionHint}
          checked={values.isOn}
          onChange={(isOn) => change({ isOn })}
        />
        {values.isOn && (
          <Field label={t.days} error={fieldError(save.error, "retentionDays")} className="max-w-56">
            <Input inputMode="numeric" value={values.days} onChange={({ target }) => change({ days: target.value })} />
          </Field>
        )}
        <SaveBar action={save} />
      </Card>
    </form>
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
