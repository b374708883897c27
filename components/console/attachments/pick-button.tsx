"use client";
import { type ComponentProps, type ReactNode, useRef } from "react";
import { Button } from "@/components/ui/button";
import { pickedFiles } from "@/lib/client/files-in";

type Props = ComponentProps<typeof Button> & { types: string[]; multiple?: boolean; onPick(files: File[]): void };

export function PickButton({ types, multiple, onPick, ...button }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={types.join()}
        multiple={multiple}
        hidden
        onChange={({ target }) => onPick(pickedFiles(target))}
      />
    </>
  );
}
