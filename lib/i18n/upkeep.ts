import { defineMessages } from "@/lib/contracts/define-messages";

export const upkeepMessages = defineMessages({
  en: {
    diskFilling: (free: string) => `The server's disk is nearly full: ${free} left.`,
    diskAdvice: "Once it is full, no chat or booking can be taken. Free some space, or enlarge the disk.",
    noBackup: "There is no backup yet.",
    oldBackup: (days: number) => `The last backup is ${days} days old.`,
    backupAdvice: "To get one every night, start Frontdesk with BACKUP_DIR set to a folder on another disk.",
    backupFailed: "The daily backup failed. It is tried again every 15 minutes.",
  },
  zh: {
    diskFilling: (free: string) => `服务器磁盘快满了，只剩 ${free}。`,
    diskAdvice: "磁盘写满后将无法接待对话和预约。请清理空间或扩容。",
    noBackup: "还没有备份。",
    oldBackup: (days: number) => `上次备份已是 ${days} 天前。`,
    backupAdvice: "启动 Frontdesk 时把 BACKUP_DIR 设为另一块磁盘上的文件夹，即可每晚自动备份。",
    backupFailed: "每日备份失败，每 15 分钟会重试一次。",
  },
});
