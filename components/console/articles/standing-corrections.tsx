"use client";
import Link from "next/link";
import { type FormEvent, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Field, Input } from "@/components/ui/field";
import { ErrorNotice } from "@/components/ui/notice";
import { Row, Rows } from "@/components/ui/rows";
import { useSettings } from "@/lib/client/resources/settings";
import { useMessages } from "@/lib/client/use-locale";
import type { Standing } from "@/lib/contracts/articles";
import { pathOfAddress } from "@/lib/contracts/path-of-address";
import { standingMessages } from "@/lib/i18n/standings";
import { editorPage } from "./article-paths";
import { StandingBadge, StandingSelect } from "./standing-controls";
import { useCorrectStanding } from "./use-correct-standing";

/** Every correction in force, each with its undo, and a form for a whole path. */
export function StandingCorrections(): ReactNode {
  const t = useMessages(standingMessages);
  const corrections = useSettings().data?.standings ?? [];
  const [typed, setTyped] = useState("");
  const [wanted, setWanted] = useState<Standing>("post");
  const add = useCorrectStanding(() => setTyped(""));
  const undo = useCorrectStanding();

  function submit(event: FormEvent): void {
    event.preventDefault();
    add.mutate({ path: pathOfAddress(typed.trim()), standing: wanted });
  }

  return (
    <details>
      <summary className="w-fit cursor-pointer rounded text-[13px] text-accent">
        {t.corrections(corrections.length)}
      </summary>
      <div className="mt-2 flex flex-col gap-3 rounded-lg border p-4">
        <p className="text-[13px] text-muted">
          {t.description} {t.correctionsHint}
        </p>
        {corrections.length > 0 && (
          <Rows>
            {corrections.map(({ slug, path, standing }, index) => (
              <Row key={index}>
                <span className="min-w-0 flex-1 wrap-anywhere">
                  {slug ? (
                    <Link href={editorPage({ slug })} prefetch={false} className="text-accent">
                      {t.onePage(slug)}
                    </Link>
                  ) : (
                    t.under(path ?? "")
                  )}
                </span>
                <StandingBadge standing={standing} />
                <Button
                  small
                  aria-label={t.undoFor(slug ?? path ?? "")}
                  disabled={undo.isPending}
                  onClick={() => undo.mutate({ slug, path })}
                >
                  {t.undo}
                </Button>
              </Row>
            ))}
          </Rows>
        )}
        <form onSubmit={submit} className="flex flex-wrap items-end gap-3">
          <Field label={t.path} className="flex-1 basis-56">
            <Input
              inputMode="url"
              placeholder="/blog"
              maxLength={2_000}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
            />
          </Field>
          <StandingSelect value={wanted} onChange={setWanted} />
          <Button type="submit" disabled={!typed.trim()} busy={add.isPending}>
            {t.correct}
          </Button>
        </form>
        <ErrorNotice error={add.error ?? undo.error} />
      </div>
    </details>
  );
}
