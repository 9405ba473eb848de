// Sharing, presenting and lessons.
import type { LessonFault } from "../state/lesson";
import { bilingual, plural } from "./language";

const isOfBackup = (field: string): boolean => field === "lessons" || field === "homework";

export const teachingText = bilingual(
  {
    share: "Share",
    what: "What to share",
    kinds: { screen: "This screen", challenge: "A challenge", embed: "A figure to embed" },
    thisLesson: "This lesson",
    challengeNote: "The game starts afresh against the perfect computer, with no help and no hints.",
    computerStarts: "The computer moves first",
    hopeless: "This challenge cannot be won: the computer has a winning strategy. Change who moves first.",
    include: {
      marks: "Include my marks",
      answer: "Include the answer",
      key: "Include the answer key",
      notes: "Include the teacher’s notes",
    },
    keyInLink: "The link hides the key, but a student who edits it can get the key back.",
    link: "Link",
    code: "HTML for a blog or slide",
    qr: "QR code of the link",
    noQr: "This link is too long for a QR code that could be read from this screen.",
    tooLong: "This is too long for a link. Save a copy of the page instead.",
    copyRefused: "The browser refused. The text is selected: copy it by hand.",
    onlyHere:
      "This page was opened from this computer, so the link will not work on other devices. Set the address at which it is hosted, or hand out a copy.",
    hostedAt: "The page is hosted at",
    badHost: "Give a whole address that starts with https:// or http://.",
    saveCopy: "Save a copy that opens here",

    keys: "Keys",
    keyList: [
      ["PageDown", "Reveal, then step, then turn the screen"],
      ["PageUp", "Undo the last PageDown"],
      ["← →", "A step back or forward, or along the board"],
      ["Space", "Run or pause the steps"],
      ["Tab, Enter", "Reach a control, and use it"],
      ["Ctrl+Z, Ctrl+Y", "Undo and redo"],
      ["Esc", "Close a window, or drop a chosen move"],
      ["?", "This list"],
    ],
    sides: "Who plays",
    sideChoices: { perfect: "Class v computer", human: "Two teams" },

    addToLesson: "Add to lesson",
    toLesson: "Lesson",
    newLesson: "A new lesson",
    untitled: "Untitled lesson",
    title: "Title",
    question: "Question for the class",
    notes: "Notes for the teacher",
    coverValues: "Cover the values at first",
    replayMoves: "Start before these moves, and replay them with the clicker",
    add: "Add",
    added: (count: number): string => `Added. The lesson has ${plural(count, "screen")}.`,
    openLesson: "Open the lesson →",
    allLessons: "All lessons →",

    yours: "Your lessons",
    howToStart:
      "In any room, “Add to lesson” captures what is on screen. Add statements, proofs and code in the lesson itself.",
    ready: "Ready lessons, 45 minutes each",
    screens: (count: number): string => plural(count, "screen"),
    aboutHomework: "Send a link, paste the chat back, and see who slipped where.",
    allHomework: "All homework →",
    aboutWorksheets: "Sheets to print in several versions, with a key.",
    worksheets: "Make a worksheet →",
    whereKept: "Where your work is kept",
    saveAll: "Save all to one file",
    openFile: "Open that file, or a lesson file",
    merged: (lessons: number, sets: number): string =>
      `The file’s ${plural(lessons, "lesson")} and ${plural(sets, "set")} of homework are here now. Nothing was replaced.`,
    notAllSaved: "The browser refused to store some of this. Save all to one file before closing the page.",
    showNotes: "Show the notes",
    slideKinds: { statement: "Statement", proof: "Proof", code: "Code" },
    addSlide: { statement: "Add a statement", proof: "Add a proof", code: "Add code" },
    slideFields: {
      statement: "The statement. Put a formula between dollar signs: $a \\oplus b$",
      proof: "The claim, and then one step to a line. Put a formula between dollar signs: $a \\oplus b$",
      code: "The code",
    },
    badFormula: (formula: string): string => `${formula} cannot be set as a formula, so it is shown as typed.`,
    slideTooLong: (most: number): string => `A slide shows only its first ${most} characters.`,
    lastLine: "Back a line",
    nextLine: "Next line",
    theEnd: "The end. Any questions?",
    lessonTitle: "The lesson's title",
    present: "Present",
    saveFile: "Save as a file",
    keepCopy: "Keep a copy to edit",
    removeLesson: "Delete the lesson",
    show: "Show",
    earlier: (place: number): string => `Move screen ${place} earlier`,
    later: (place: number): string => `Move screen ${place} later`,
    remove: (place: number): string => `Delete screen ${place}`,
    removed: (title: string): string => `Deleted “${title}”.`,
    moved: (place: number): string => `Moved to place ${place}.`,
    undo: "Undo",
    empty: "This lesson has no screens yet. Add a slide below, or go to any room and choose “Add to lesson”.",
    notSaved: "The browser refused to store this. Save the lesson as a file before closing the page.",
    unreadable: (count: number): string =>
      `${plural(count, "stored lesson or set", "stored lessons or sets")} could not be read. Nothing was changed or deleted.`,
    saveUnreadable: "Save what is stored",
    lastScreen: "The screen before",
    nextScreen: "The next screen",
    screen: (place: number): string => `Screen ${place}`,
    deleted: (count: number): string => `Deleted (${count})`,
    bringBack: "Bring back",
    bringBackOne: (title: string): string => `Bring back “${title}”`,
    eraseDeleted: "Erase these for good",
    mayBeDropped:
      "Lessons and homework are kept in this browser only. Clearing its data or closing a private window erases them. So does Safari after seven days without a visit, and Firefox loses sight of them if the page’s file is moved or renamed.",
    fault: (fault: LessonFault): string => {
      if (fault.kind === "notJson") return `This is not valid JSON. The first fault is on line ${fault.line}.`;
      if (fault.kind === "badField") {
        const list = "a list in [ ]";
        const shapes = { version: "a number", title: "text in quotes", screens: list, lessons: list, homework: list };
        return `The ${isOfBackup(fault.field) ? "file" : "lesson"}’s “${fault.field}” must be ${shapes[fault.field]}.`;
      }
      if (fault.kind === "badItem") return `Item ${fault.place} of “${fault.list}” is damaged. Nothing was added.`;
      if (fault.kind === "badScreen" && fault.field === "kind")
        return `In screen ${fault.screen}, “kind” must be "statement", "proof" or "code".`;
      if (fault.kind === "badScreen")
        return `In screen ${fault.screen}, “${fault.field}” must be text in quotes${fault.field === "address" ? ", such as /play?p=nim: 3 4" : ""}.`;
      return {
        cutShort: "This lesson cannot be read. The link may have been cut short.",
        notALesson: 'This is not a Mexlab lesson: it lacks "mexlab": "lesson".',
        newer: "This lesson was made by a newer Mexlab. Open it there.",
        tooLong: "A lesson is read up to 32 MB.",
        missing: "That lesson is not among this browser’s. Ask its author to share it as a link or a file.",
      }[fault.kind];
    },
  },
  {
    share: "分享",
    what: "分享什么",
    kinds: { screen: "当前画面", challenge: "挑战", embed: "嵌入图" },
    thisLesson: "这份课件",
    challengeNote: "从头开始与完美电脑对弈，没有辅助，也没有提示。",
    computerStarts: "电脑先走",
    hopeless: "这个挑战赢不了：电脑有必胜策略。请交换先后手。",
    include: { marks: "附上我的成绩", answer: "附上答案", key: "附上参考答案", notes: "附上教师备注" },
    keyInLink: "链接会隐藏参考答案，但学生修改链接后仍能看到。",
    link: "链接",
    code: "用于博客或幻灯片的 HTML",
    qr: "链接的二维码",
    noQr: "链接太长，在这块屏幕上画出的二维码将无法识别。",
    tooLong: "内容太长，放不进链接。请改为保存页面副本。",
    copyRefused: "浏览器不允许复制。文字已选中，请手动复制。",
    onlyHere: "页面是从本机打开的，链接在其他设备上无法使用。请填写页面的发布地址，或者分发页面副本。",
    hostedAt: "页面的发布地址",
    badHost: "请填写以 https:// 或 http:// 开头的完整地址。",
    saveCopy: "保存副本（打开即到此处）",

    keys: "快捷键",
    keyList: [
      ["PageDown", "先揭开，再单步，最后换一屏"],
      ["PageUp", "撤销上一次 PageDown"],
      ["← →", "后退或前进一步；在棋盘上移动"],
      ["空格", "播放或暂停"],
      ["Tab、Enter", "移到某个控件，并使用它"],
      ["Ctrl+Z、Ctrl+Y", "悔棋与重做"],
      ["Esc", "关闭窗口，或取消选中的走法"],
      ["?", "显示本表"],
    ],
    sides: "对弈双方",
    sideChoices: { perfect: "全班对电脑", human: "两队对抗" },

    addToLesson: "加入课件",
    toLesson: "课件",
    newLesson: "新建课件",
    untitled: "未命名课件",
    title: "标题",
    question: "向学生提的问题",
    notes: "教师备注",
    coverValues: "先遮住 SG 值",
    replayMoves: "从开局显示，用翻页笔重演这些走法",
    add: "加入",
    added: (count) => `已加入，这份课件现在有 ${count} 屏。`,
    openLesson: "打开课件 →",
    allLessons: "全部课件 →",

    yours: "我的课件",
    howToStart: "在任何栏目中点“加入课件”，就能收录当前画面。命题、证明和代码可以在课件里添加。",
    ready: "现成课件（每份 45 分钟）",
    screens: (count) => `${count} 屏`,
    aboutHomework: "发一个链接，把群聊记录贴回来，就能看到谁错在哪里。",
    allHomework: "全部作业 →",
    aboutWorksheets: "可打印的练习卷，有多个版本，附参考答案。",
    worksheets: "生成练习卷 →",
    whereKept: "内容保存在哪里",
    saveAll: "全部保存为一个文件",
    openFile: "打开这样的文件，或课件文件",
    merged: (lessons, sets) => `文件中的 ${lessons} 份课件和 ${sets} 份作业都已在这里，原有内容没有被替换。`,
    notAllSaved: "浏览器拒绝保存部分内容。关闭页面之前，请全部保存为一个文件。",
    showNotes: "显示备注",
    slideKinds: { statement: "命题", proof: "证明", code: "代码" },
    addSlide: { statement: "添加命题", proof: "添加证明", code: "添加代码" },
    slideFields: {
      statement: "命题内容。公式写在两个美元符号之间：$a \\oplus b$",
      proof: "第一行写结论，之后每行一步。公式写在两个美元符号之间：$a \\oplus b$",
      code: "代码内容",
    },
    badFormula: (formula) => `${formula} 无法排成公式，将按原样显示。`,
    slideTooLong: (most) => `一屏只显示前 ${most} 个字符。`,
    lastLine: "上一行",
    nextLine: "下一行",
    theEnd: "本课结束，有问题吗？",
    lessonTitle: "课件名称",
    present: "开始演示",
    saveFile: "保存为文件",
    keepCopy: "复制一份来修改",
    removeLesson: "删除课件",
    show: "查看",
    earlier: (place) => `把第 ${place} 屏前移`,
    later: (place) => `把第 ${place} 屏后移`,
    remove: (place) => `删除第 ${place} 屏`,
    removed: (title) => `已删除“${title}”。`,
    moved: (place) => `已移到第 ${place} 位。`,
    undo: "撤销",
    empty: "这份课件还是空的。可以在下面添加一屏，或到任一栏目中点“加入课件”。",
    notSaved: "浏览器拒绝保存。关闭页面之前，请把课件保存为文件。",
    unreadable: (count) => `有 ${count} 份已存的课件或作业无法读取，它们没有被改动或删除。`,
    saveUnreadable: "导出原始数据",
    lastScreen: "上一屏",
    nextScreen: "下一屏",
    screen: (place) => `第 ${place} 屏`,
    deleted: (count) => `已删除（${count}）`,
    bringBack: "恢复",
    bringBackOne: (title) => `恢复“${title}”`,
    eraseDeleted: "彻底删除这些内容",
    mayBeDropped:
      "课件和作业只保存在这个浏览器里，清除浏览数据或关闭无痕窗口后就会丢失。连续七天不访问，Safari 会清除它们；页面文件移动或改名后，Firefox 会找不到它们。",
    fault: (fault) => {
      if (fault.kind === "notJson") return `这不是合法的 JSON，第一处错误在第 ${fault.line} 行。`;
      if (fault.kind === "badField") {
        const list = "用 [ ] 括起的列表";
        const shapes = { version: "一个数", title: "带引号的文本", screens: list, lessons: list, homework: list };
        return `${isOfBackup(fault.field) ? "文件" : "课件"}的“${fault.field}”应是${shapes[fault.field]}。`;
      }
      if (fault.kind === "badItem") return `“${fault.list}”中的第 ${fault.place} 项已损坏，没有添加任何内容。`;
      if (fault.kind === "badScreen" && fault.field === "kind")
        return `第 ${fault.screen} 屏的“kind”应是 "statement"、"proof" 或 "code"。`;
      if (fault.kind === "badScreen")
        return `第 ${fault.screen} 屏的“${fault.field}”应是带引号的文本${fault.field === "address" ? "，形如 /play?p=nim: 3 4" : ""}。`;
      return {
        cutShort: "无法读取这份课件，链接可能不完整。",
        notALesson: '这不是 Mexlab 的课件：其中没有 "mexlab": "lesson"。',
        newer: "这份课件来自更新版本的 Mexlab，请用新版打开。",
        tooLong: "课件最大为 32 MB。",
        missing: "这个浏览器里没有这份课件，请让作者用链接或文件分享。",
      }[fault.kind];
    },
  },
);
