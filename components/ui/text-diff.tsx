"use client";
import { type ReactNode, useMemo } from "react";
import { diffTexts, foldUnchanged } from "@/lib/client/diff-texts";

export function Removed({ children }: { children: ReactNode }): ReactNode {
  return <del className="rounded-sm bg-bad-soft px-0.5 text-bad">{children}</del>;
}

export function Added({ children }: { children: ReactNode }): ReactNode {
  return <ins className="rounded-sm bg-good-soft px-0.5 text-good">{children}</ins>;
}

/** One text with what went struck out and what came underlined, so that it does not rest on colour. */
export function TextDiff({ before, after }: { before: string; after: string }): ReactNode {
  const pieces = useMemo(() => foldUnchanged(diffTexts(before, after)), [before, after]);
  return (
    <p className="whitespace-pre-wrap wrap-anywhere">
      {pieces.map(({ kind, text }, index) => {
        if (kind === "same") return text;
        if (kind === "fold")
          return (
            <span key={index} className="block text-muted">
              {text}
            </span>
          );
        const Mark = kind === "added" ? Added : Removed;
        return <Mark key={index}>{text.trim() ? text : text.replaceAll("\n", "↵\n")}</Mark>;
      })}
    </p>
  );
}
