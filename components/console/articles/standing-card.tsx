"use client";
import { type FormEvent, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, Select } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { useMessages } from "@/lib/client/use-locale";
import type { Article, Standing } from "@/lib/contracts/articles";
import { pathOfAddress, pathsAbove } from "@/lib/contracts/path-of-address";
import { standingMessages } from "@/lib/i18n/standings";
import { StandingBadge, StandingSelect } from "./standing-controls";
import { useCorrectStanding } from "./use-correct-standing";

/** One article's standing, why it has it, and the means to correct it. */
export function StandingCard({ article: { slug, url, standing, correctedBy } }: { article: Article }): ReactNode {
  const t = useMessages(standingMessages);
  const [path, setPath] = useState("");
  const [wanted, setWanted] = useState<Standing>(standing === "own" ? "post" : "own");
  const correct = useCorrectStanding();
  const paths = url ? pathsAbove(pathOfAddress(url)).slice(0, -1) : [];

  function submit(event: FormEvent): void {
    event.preventDefault();
    correct.mutate({ ...(path ? { path } : { slug }), standing: wanted });
  }

  return (
    <Card title={t.title} description={t.description}>
      <div role="status" className="flex min-h-7 flex-wrap items-center gap-2 text-[13px] text-muted wrap-anywhere">
        <StandingBadge standing={standing} />
        {correctedBy?.path ? t.correctedPath(correctedBy.path) : correctedBy ? t.correctedPage : t.workedOut}
        {correctedBy && (
          <Button small disabled={correct.isPending} onClick={() => correct.mutate(correctedBy)}>
            {t.undo}
          </Button>
        )}
      </div>
      <form onSubmit={submit} className="flex flex-wrap items-end gap-3">
        <Field label={t.appliesTo} className="flex-1 basis-56">
          <Select value={path} onChange={({ target }) => setPath(target.value)}>
            <option value="">{t.thisPage}</option>
            {paths.map((above) => (
              <option key={above} value={above}>
                {t.under(above)}
              </option>
            ))}
          </Select>
        </Field>
        <StandingSelect value={wanted} onChange={setWanted} />
        <Button type="submit" busy={correct.isPending}>
          {t.correct}
        </Button>
      </form>
      <ErrorNotice error={correct.error} />
    </Card>
  );
}
