"use client";
import { Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { ErrorNotice } from "@/components/ui/notice";
import { removeSource } from "@/lib/client/resources/imports";
import { useAction } from "@/lib/client/use-action";
import { useMessages } from "@/lib/client/use-locale";
import type { Source } from "@/lib/contracts/imports";
import { importMessages } from "@/lib/i18n/imports";

export function RemoveSourceButton({ source: { id, name } }: { source: Source }): ReactNode {
  const t = useMessages(importMessages);
  const [isAsking, setIsAsking] = useState(false);
  const remove = useAction(
    (articles: "keep" | "delete") => removeSource({ id, query: { articles } }),
    () => setIsAsking(false),
  );
  const choice = (articles: "keep" | "delete", label: string): ReactNode => (
    <Button
      variant={articles === "delete" ? "danger" : "secondary"}
      disabled={remove.isPending}
      busy={remove.isPending && remove.variables === articles}
      onClick={() => remove.mutate(articles)}
    >
      {label}
    </Button>
  );
  return (
    <>
      <Button variant="ghost" aria-label={t.removeSource(name)} onClick={() => setIsAsking(true)}>
        <Trash2 aria-hidden />
      </Button>
      {isAsking && (
        <Dialog title={t.removeSource(name)} onClose={() => setIsAsking(false)}>
          <p className="text-muted">{t.removeHint}</p>
          <ErrorNotice error={remove.error} />
          <div className="flex flex-wrap justify-end gap-2">
            {choice("keep", t.keepArticles)}
            {choice("delete", t.deleteArticles)}
          </div>
        </Dialog>
      )}
    </>
  );
}
