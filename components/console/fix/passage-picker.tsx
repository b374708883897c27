"use client";
import { type ReactNode, useState } from "react";
import { SearchInput } from "@/components/ui/field";
import { Loaded } from "@/components/ui/loaded";
import { usePassages } from "@/lib/client/resources/teaching";
import { useDebounced } from "@/lib/client/use-debounced";
import { useMessages } from "@/lib/client/use-locale";
import type { FoundPassage } from "@/lib/contracts/teaching";
import { fixMessages } from "@/lib/i18n/fix";
import { Option } from "./option";

type Props = { question: string; picked?: FoundPassage; error?: string; onPick: (passage: FoundPassage) => void };

/** Long enough for any question, and short enough for an address. */
const SEARCHED_CHARACTERS = 300;

export function PassagePicker({ question, picked, error, onPick }: Props): ReactNode {
  const t = useMessages(fixMessages);
  const [asked] = useState(() => [...question].slice(0, SEARCHED_CHARACTERS).join(""));
  const [typed, setTyped] = useState(asked);
  const query = usePassages({ query: { q: useDebounced(typed).trim() || asked } });
  const isPicked = ({ slug, quote }: FoundPassage): boolean => slug === picked?.slug && quote === picked.quote;
  return (
    <div className="flex flex-col gap-2">
      <SearchInput
        label={t.search}
        value={typed}
        maxLength={2 * SEARCHED_CHARACTERS}
        onChange={({ target }) => setTyped(target.value)}
        // Here Enter would save the fix.
        onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
      />
      <Loaded query={query}>
        {({ items }) => (
          <div role="radiogroup" aria-label={t.passages} className="flex max-h-[34dvh] flex-col gap-2 overflow-y-auto">
            {(picked && !items.some(isPicked) ? [picked, ...items] : items).map((passage, at) => (
              <Option key={at} group="passage" checked={isPicked(passage)} onChoose={() => onPick(passage)}>
                <span className="block text-[13px] text-muted">
                  {[...new Set([passage.title, passage.heading])].filter(Boolean).join(" › ")}
                </span>
                <span className="block whitespace-pre-line">{passage.quote}</span>
              </Option>
            ))}
            {items.length === 0 && <p className="py-2 text-muted">{t.noPassages}</p>}
          </div>
        )}
      </Loaded>
      {error && (
        <p role="alert" className="text-[13px] text-bad">
          {error}
        </p>
      )}
    </div>
  );
}
