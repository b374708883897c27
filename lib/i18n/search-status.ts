import { defineMessages } from "@/lib/contracts/define-messages";

export const searchStatusMessages = defineMessages({
  en: {
    title: "Search by meaning",
    about:
      "Three small models on this server find the right passage or lesson when a visitor uses other words than yours. Nothing leaves the server.",
    ready: "On. Every article is searched by meaning.",
    downloading: (percent: number) =>
      `Downloading the search models (1.8 GB): ${percent}%. Until then, articles are searched by words.`,
    loading: "Loading the search models. Until then, articles are searched by words.",
    pending: (count: number) =>
      `Preparing search by meaning: ${count === 1 ? "1 article" : `${count} articles`} to go. Words already find them.`,
    wordsOnly: "Articles are searched by words only.",
    noMatcher:
      "Search by meaning is on, but one model could not be fetched, so fewer rewordings get what you taught. Check HF_ENDPOINT and that MODELS_DIR has 1.2 GB free, then restart.",
    causes: {
      off: "To search by meaning too, remove MEANING_SEARCH=off and restart.",
      runtime:
        "ONNX Runtime is missing or cannot run here. It has no build for Intel Macs or Alpine Linux; elsewhere, install Frontdesk again with --ignore-scripts.",
      network:
        "The search models could not be downloaded. Frontdesk keeps trying; where huggingface.co is blocked, set HF_ENDPOINT to a mirror.",
      checksum:
        "A search model's file has the wrong checksum. Check HF_ENDPOINT, or the files that were put in MODELS_DIR.",
      "disk-full":
        "The disk is too full for the search models (1.8 GB). Free some space, or set MODELS_DIR to another disk.",
      folder: "The search models' folder cannot be used. Set MODELS_DIR to a folder that Frontdesk may read and write.",
      crash:
        "The search models stopped and are being started again. If this goes on, the server may be short of memory.",
    },
  },
  zh: {
    title: "语义搜索",
    about: "访客的说法和你的原文不同时，这台服务器上的三个小模型也能找到对应的段落或教过的内容。数据不会离开服务器。",
    ready: "已开启，所有文章都可按语义搜索。",
    downloading: (percent) => `正在下载搜索模型（1.8 GB）：${percent}%。完成前按关键词搜索。`,
    loading: "正在加载搜索模型，完成前按关键词搜索。",
    pending: (count) => `正在准备语义搜索：还剩 ${count} 篇文章。它们已可按关键词搜索。`,
    wordsOnly: "目前只按关键词搜索文章。",
    noMatcher:
      "语义搜索已开启，但有一个模型未能下载，访客换种说法时更难匹配到教过的内容。请检查 HF_ENDPOINT，并确认 MODELS_DIR 还有 1.2 GB 空间，然后重启。",
    causes: {
      off: "如需语义搜索，请去掉 MEANING_SEARCH=off 并重启。",
      runtime:
        "ONNX Runtime 未安装或无法在本机运行。它不支持 Intel 芯片的 Mac 和 Alpine Linux；其他系统请加上 --ignore-scripts 重新安装 Frontdesk。",
      network: "搜索模型下载失败，Frontdesk 会继续重试。如果无法访问 huggingface.co，请把 HF_ENDPOINT 设为镜像地址。",
      checksum: "搜索模型文件的校验和不符。请检查 HF_ENDPOINT，或手动放入 MODELS_DIR 的文件。",
      "disk-full": "磁盘空间不足，放不下搜索模型（1.8 GB）。请清理磁盘，或把 MODELS_DIR 设到其他磁盘。",
      folder: "无法使用搜索模型的文件夹。请把 MODELS_DIR 设为 Frontdesk 可读写的文件夹。",
      crash: "搜索模型意外停止，正在重新启动。如果反复出现，可能是服务器内存不足。",
    },
  },
});
