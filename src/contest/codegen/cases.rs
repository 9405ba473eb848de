//! A solution's `wins` and `main`: reading contest input, and stopping where it has some other layout.

use crate::base::SourceText;
use crate::games::CaseForm;

pub fn describe(out: &mut SourceText, form: CaseForm) {
    let numbers = match form {
        CaseForm::Heaps => "n heaps",
        CaseForm::Steps => "the stones on steps 1 to n",
        CaseForm::Squares => "the squares of n coins, counted from 1",
        CaseForm::Heads => "the places of n heads, counted from 1",
        CaseForm::Vertices => "the vertices of n tokens",
    };
    out.comment(&format!("Reads T, then for each case n and {numbers}."));
    if form == CaseForm::Steps {
        out.comment(
            "Stones on step 1 can still move. If a judge counts the floor as a stair, skip its number.",
        );
    }
}

pub fn write(out: &mut SourceText, form: CaseForm, tabulates: bool) {
    write_reader(out);
    out.gap();
    out.open("int main()", "def main()");
    out.lines(
        "ios::sync_with_stdio(false);\nvector<vector<ll>> cases = read_cases();",
        "cases = read_cases()",
    );
    if form == CaseForm::Heads {
        out.lines(
            r#"for (vector<ll>& heads : cases) {
    sort(heads.begin(), heads.end());
    if (count(heads.begin(), heads.end(), 0) > 0 || adjacent_find(heads.begin(), heads.end()) != heads.end()) {
        stop("The places of the heads are counted from 1, and must differ.");
    }
}"#,
            r#"if any(0 in heads or len(set(heads)) < len(heads) for heads in cases):
    sys.exit("The places of the heads are counted from 1, and must differ.")"#,
        );
    }
    if tabulates {
        out.lines(
            "ll largest = 0;
for (const vector<ll>& heaps : cases) {
    for (ll heap : heaps) largest = max(largest, heap);
}
sg = tabulate(largest);",
            "sg.extend(tabulate(max((heap for heaps in cases for heap in heaps), default=0)))",
        );
    }
    out.lines(
        r#"for (const vector<ll>& heaps : cases) cout << (wins(heaps) ? "Yes\n" : "No\n");"#,
        "for heaps in cases:\n    print(\"Yes\" if wins(heaps) else \"No\")",
    );
    out.close(1);
}

/// `wins(heaps)`, from `value(n)`.
pub fn write_xor(out: &mut SourceText) {
    out.introduce("The player to move wins unless the heaps' SG values XOR to 0.");
    out.lines(
        "bool wins(const vector<ll>& heaps) {
    ll total = 0;
    for (ll heap : heaps) total ^= value(heap);
    return total != 0;
}",
        "def wins(heaps):
    total = 0
    for heap in heaps:
        total ^= value(heap)
    return total != 0",
    );
}

fn write_reader(out: &mut SourceText) {
    out.gap();
    out.lines(
        r#"void stop(const char* reason) {
    cerr << reason << '\n';
    exit(1);
}

ll read_number() {
    if ((cin >> ws).eof()) stop("The input ends early. Does read_cases match its layout?");
    ll number = -1;
    cin >> number;
    if (!cin || number < 0 || number > 1000000000000000000) stop("The input must be whole numbers from 0 to 10^18.");
    return number;
}

vector<vector<ll>> read_cases() {
    vector<vector<ll>> cases;
    for (ll t = read_number(); t > 0; t--) {
        cases.emplace_back();
        for (ll n = read_number(); n > 0; n--) cases.back().push_back(read_number());
    }
    char extra;  // Old test files end with Ctrl-Z.
    if (cin >> extra && extra != '\x1a') stop("The input goes on after its last case. Does read_cases match its layout?");
    return cases;
}"#,
        r#"def read_number(words):
    word = next(words, None)
    if word is None:
        sys.exit("The input ends early. Does read_cases match its layout?")
    if not word.isdigit() or int(word) > 10**18:
        sys.exit("The input must be whole numbers from 0 to 10^18.")
    return int(word)


def read_cases():
    words = iter(sys.stdin.buffer.read().replace(b"\x1a", b" ").split())  # Old test files end with Ctrl-Z.
    cases = []
    for _ in range(read_number(words)):
        cases.append([read_number(words) for _ in range(read_number(words))])
    if next(words, None) is not None:
        sys.exit("The input goes on after its last case. Does read_cases match its layout?")
    return cases"#,
    );
}
