// Stored progress.
import type { Unreadable } from "../state/tally";
import { bilingual } from "./language";

export const progressText = bilingual(
  {
    title: "Your progress",
    summary: (right: number, tried: number, chapters: number, stars: number): string =>
      `Questions right: ${right} of ${tried}. Chapters finished: ${chapters}. Stars: ${stars}.`,
    where: "It is kept only in this browser.",
    mayBeDropped: "Safari erases it after seven days without a visit. Export keeps a copy.",
    refused: "This browser will not store your progress. Export it before you close the page.",
    aside: {
      damaged: "Some stored progress is damaged. It has been kept aside, untouched.",
      newer: "Some stored progress is from a newer Mexlab. It has been kept aside, untouched.",
    },
    saveAside: "Save it as a file",
    export: "Export",
    import: "Import",
    reset: "Reset",
    resetTitle: "Reset your progress?",
    resetWarning:
      "Your stars, your finished chapters and your practice record start again from nothing. You can undo this later.",
    keep: "Keep it",
    erase: "Erase it",
    outcomes: {
      imported: "The file has been merged into your progress.",
      nothingNew: "Everything in that file is in your progress already.",
      reset: "Your progress has been reset.",
      restored: "Your earlier progress is back, added to what you have done since.",
    },
    undoReset: "Undo the reset",
    unreadable: (fault: Unreadable): string => {
      if (fault.why === "newer") return "That file is from a newer Mexlab. Nothing has changed.";
      if (fault.field) return `That file is damaged in “${fault.field}”. Nothing has changed.`;
      return `That file is ${fault.line ? `damaged at line ${fault.line}, or is ` : ""}not Mexlab progress. Nothing has changed.`;
    },
  },
  {
    title: "学习进度",
    summary: (right, tried, chapters, stars) =>
      `已做 ${tried} 题，答对 ${right} 题；已学完 ${chapters} 章；获得 ${stars} 颗星。`,
    where: "进度只保存在当前浏览器中。",
    mayBeDropped: "连续七天不访问，Safari 会清除它。导出即可留一份副本。",
    refused: "浏览器不允许保存进度，关闭页面前请先导出。",
    aside: {
      damaged: "有一份已保存的进度损坏了，现已原样保留，不会被覆盖。",
      newer: "有一份已保存的进度来自更新版本的 Mexlab，现已原样保留，不会被覆盖。",
    },
    saveAside: "另存为文件",
    export: "导出",
    import: "导入",
    reset: "清空",
    resetTitle: "要清空学习进度吗？",
    resetWarning: "星星、章节进度和练习记录都将从零开始，以后还可以撤销。",
    keep: "保留",
    erase: "确定清空",
    outcomes: {
      imported: "已把文件中的进度合并进来。",
      nothingNew: "文件中的内容都已在现有进度里了。",
      reset: "学习进度已清空。",
      restored: "原来的进度已恢复，并与此后的进度合并。",
    },
    undoReset: "撤销清空",
    unreadable: (fault) => {
      if (fault.why === "newer") return "文件来自更新版本的 Mexlab。现有进度没有改动。";
      if (fault.field) return `文件中的“${fault.field}”已损坏。现有进度没有改动。`;
      return `${fault.line ? `文件第 ${fault.line} 行已损坏，或者` : ""}这不是 Mexlab 的进度文件。现有进度没有改动。`;
    },
  },
);
