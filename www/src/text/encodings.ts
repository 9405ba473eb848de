// Choosing a file's encoding. The keys of `names` are the labels that browsers know.
import { bilingual } from "./language";

export const encodingText = bilingual(
  {
    unreadable: {
      waiting: "Some characters in this file are unreadable. Choose the encoding that it was saved in.",
      used: "Some characters in this file are unreadable. If they matter, choose the encoding that it was saved in.",
    },
    readable: "If the text looks wrong, choose another encoding.",
    encoding: "Encoding",
    open: "Open it",
    openAnyway: "Open it anyway",
    names: {
      "utf-8": "UTF-8",
      gb18030: "Simplified Chinese (GBK)",
      big5: "Traditional Chinese (Big5)",
      "windows-1252": "Western (Windows-1252)",
      macintosh: "Western (Mac Roman)",
      "windows-1250": "Central European (Windows-1250)",
      "windows-1251": "Cyrillic (Windows-1251)",
      shift_jis: "Japanese (Shift JIS)",
      "euc-kr": "Korean (EUC-KR)",
      "utf-16le": "UTF-16 LE",
      "utf-16be": "UTF-16 BE",
    },
  },
  {
    unreadable: {
      waiting: "文件中有无法识别的字符，请选择保存它时所用的编码。",
      used: "文件中有无法识别的字符。如果需要用到它们，请选择保存文件时所用的编码。",
    },
    readable: "如果显示的是乱码，请换一种编码。",
    encoding: "编码",
    open: "打开",
    openAnyway: "仍然打开",
    names: {
      "utf-8": "UTF-8",
      gb18030: "简体中文（GBK）",
      big5: "繁体中文（Big5）",
      "windows-1252": "西欧（Windows-1252）",
      macintosh: "西欧（Mac Roman）",
      "windows-1250": "中欧（Windows-1250）",
      "windows-1251": "西里尔文（Windows-1251）",
      shift_jis: "日文（Shift JIS）",
      "euc-kr": "韩文（EUC-KR）",
      "utf-16le": "UTF-16 LE",
      "utf-16be": "UTF-16 BE",
    },
  },
);
