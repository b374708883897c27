"use client";
import { Eye, EyeOff } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/field";
import { useMessages } from "@/lib/client/use-locale";
import { accountMessages } from "@/lib/i18n/account";

export function PasswordInput(props: ComponentProps<"input">): ReactNode {
  const t = useMessages(accountMessages);
  const [shown, setShown] = useState(false);
  return (
    <div className="relative">
      <Input type={shown ? "text" : "password"} autoCapitalize="none" spellCheck={false} className="pr-10" {...props} />
      <Button
        small
        repeatable
        variant="ghost"
        className="absolute top-1 right-1"
        aria-label={t.reveal}
        aria-pressed={shown}
        onClick={() => setShown(!shown)}
      >
        {shown ? <EyeOff aria-hidden /> : <Eye aria-hidden />}
      </Button>
    </div>
  );
}
