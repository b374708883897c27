"use client";
import clsx from "clsx";
import { FolderOpen, LoaderCircle, Upload } from "lucide-react";
import { type ChangeEvent, type DragEvent, type ReactNode, useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { ErrorNotice } from "@/components/ui/notice";
import { Card } from "@/components/ui/page";
import { startImport } from "@/lib/client/resources/imports";
import { useMessages } from "@/lib/client/use-locale";
import { LIMITS } from "@/lib/contracts/limits";
import { importMessages } from "@/lib/i18n/imports";
import { chosenFiles, droppedFiles, type PickedFile, worthSending } from "./picked-files";
import { useStartImport } from "./use-start-import";

export function FileDrop(): ReactNode {
  const t = useMessages(importMessages);
  const [isOver, setIsOver] = useState(false);
  const fileInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);
  const upload = useStartImport(async (picked: PickedFile[] | Promise<PickedFile[]>, keys) => {
    const files = (await picked).filter(worthSending);
    if (files.length === 0) throw new Error(t.noFiles);
    if (files.reduce((sum, { file }) => sum + file.size, 0) > LIMITS.uploadBytes) throw new Error(t.tooLarge);
    const body = new FormData();
    body.set("preview", "true");
    for (const { path, file } of files) body.append("file", file, path);
    return startImport({ body, keys });
  });

  function choose({ target }: ChangeEvent<HTMLInputElement>): void {
    if (target.files?.length) upload.mutate(chosenFiles(target.files));
    // So that the same file can be chosen again after an error.
    target.value = "";
  }

  function drag(event: DragEvent): void {
    event.preventDefault();
    setIsOver(event.type === "dragover");
    if (event.type === "drop" && !upload.isPending) upload.mutate(droppedFiles(event.dataTransfer));
  }

  return (
    <Card title={t.fromFiles}>
      <div
        onDragOver={drag}
        onDragLeave={drag}
        onDrop={drag}
        className={clsx(
          "flex flex-1 flex-col items-center justify-center gap-1.5 rounded-lg border border-dashed p-4 text-center",
          isOver && "border-accent bg-accent-soft",
        )}
      >
        <p role="status" className="flex items-center gap-2 font-medium">
          {upload.isPending && <LoaderCircle aria-hidden className="size-4 animate-spin" />}
          {upload.isPending ? t.uploading : t.drop}
        </p>
        <p className="text-[13px] text-muted">{t.fileTypes}</p>
        <div className="mt-1.5 flex flex-wrap justify-center gap-2">
          <Button disabled={upload.isPending} onClick={() => fileInput.current?.click()}>
            <Upload aria-hidden />
            {t.chooseFiles}
          </Button>
          <Button disabled={upload.isPending} onClick={() => folderInput.current?.click()}>
            <FolderOpen aria-hidden />
            {t.chooseFolder}
          </Button>
        </div>
        <input ref={fileInput} hidden type="file" multiple onChange={choose} />
        <input ref={folderInput} hidden type="file" {...{ webkitdirectory: "" }} onChange={choose} />
      </div>
      <ErrorNotice error={upload.error} />
    </Card>
  );
}
