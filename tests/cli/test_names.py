"""Demangling, short names, and finding a function by any of them."""

from annotating import TOTALS, AnnotateTest, cache_profile

PUSH_BACK = "_ZNSt6vectorIiSaIiEE9push_backERKi"


def profile_of(*names):
    return cache_profile(*(("???", name, 1000 - rank) for rank, name in enumerate(names)))


class Names(AnnotateTest):
    def shown(self, *names, options=()):
        return [label for label in self.rows(profile_of(*names), *options) if label != TOTALS]

    def test_demangling(self):
        names = {
            PUSH_BACK: "std::vector<int, std::allocator<int> >::push_back(int const&)",
            "_Z1fi.isra.0": "f(int) [clone .isra.0]",
            "_Znwm@plt": "operator new(unsigned long)@plt",
            "_ZN4demo4main17h0123456789abcdefE": "demo::main",
            "_ZN4demo4work17h0123456789abcdefE.llvm.123": "demo::work",
            "_RNvCs1234_4demo5parse": "demo::parse",
            "_D4demo3sumFiiZi": "demo.sum(int, int)",
            "_D1a1fFHiiHQeQgZv": "a.f(int[int], int[int][int[int]])",
            "_Dmain": "D main",
            f"_Z2000{'n' * 2000}v": f"{'n' * 2000}()",
            **{name: name for name in ("i", "_Zx", "_DYNAMIC", "_Res", "_", "main")},
        }
        self.assertEqual(self.shown(*names, options=["--names=full"]), list(names.values()))
        self.assertEqual(self.shown(*names, options=["--names=raw"]), list(names))

    def test_shortening(self):
        names = {
            PUSH_BACK: "std::vector<...>::push_back(int const&)",
            "bool operator< <Point<long> >(Point<long>)": "bool operator< <...>(Point<...>)",
            "Log<char>::operator<<(Box<int, int>)": "Log<...>::operator<<(Box<...>)",
            "Ptr<long>::operator->() const": "Ptr<...>::operator->() const",
            "Cmp<long>::operator<=>(int)": "Cmp<...>::operator<=>(int)",
            "void If<(1>2), long>::run()": "void If<...>::run()",
            "<Vec<T, A> as Drop>::drop": "<Vec<...> as Drop>::drop",
            "call::<fn() -> u8>": "call::<...>",
            "slice::<impl [T]>::sort::h0123456789abcdef": "slice::<impl [T]>::sort",
            "app.map!(int, char).map(int)": "app.map!(...).map(int)",
            **{name: name for name in ("f<T>()", "broken<name", "a>b", "(below main)")},
        }
        self.assertEqual(self.shown(*names), list(names.values()))

    def test_short_names_keep_what_tells_them_apart(self):
        self.assertEqual(self.shown("_ZNSt6vectorIiSaIiEE9push_backEv",
                                    "_ZNSt6vectorIlSaIlEE9push_backEv",
                                    "f<A<char>, B<long> >()", "f<A<char>, C<long> >()"), [
            "std::vector<int>::push_back()", "std::vector<long>::push_back()",
            "f<A<...>, B<...> >()", "f<A<...>, C<...> >()",
        ])

    def test_symbols_that_demangle_alike_stay_apart(self):
        self.assertEqual(self.shown("_ZN1AD0Ev", "_ZN1AD2Ev"),
                         ["A::~A() (???, _ZN1AD0Ev)", "A::~A() (???, _ZN1AD2Ev)"])

    def test_programs_get_full_names(self):
        self.assertEqual(list(self.column(profile_of("f<long>()"), "Ir")), ["f<long>()"])
        self.assertEqual(list(self.column(profile_of("f<long>()"), "Ir", "--names=short")),
                         ["f<...>()"])

    def test_names_that_would_explode_are_left_mangled(self):
        digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
        doubling = "_Z1f1AI1BE" + "".join(f"S_IS{digit}_S{digit}_E" for digit in digits[1:])
        nested = "_Z1f" + "P" * 16000 + "i"
        in_d = "_D1a1fFHii" + "HQeQg" + "HQgQi" * 60 + "Zv"
        names = [doubling, nested, nested * 2, in_d]
        self.assertEqual(self.shown(*names), names)

    def test_deep_nesting(self):
        depth = 300_000
        self.assertEqual(self.shown("a<" * depth + ">" * depth, "b<" * depth),
                         ["a<...>", "b<" * depth])


class Finding(AnnotateTest):
    PROFILE = profile_of(PUSH_BACK, "long sum<long>(char*)", "(anonymous namespace)::sum(int)",
                         "Sum::operator()(int) const", "summary")

    def found(self, option):
        return sorted(1000 - cost for cost in self.column(self.PROFILE, "Ir", option).values())

    def test_a_function_goes_by_any_of_its_forms(self):
        for rank, text in [
            (0, PUSH_BACK), (0, "std::vector<...>::push_back"),
            (0, "std::vector<int, *>::push_back"),
            (1, "sum"), (1, "sum<long>"), (1, "long sum<...>(char*)"),
            (2, "(anonymous namespace)::sum"), (3, "Sum::operator()"),
        ]:
            self.assertEqual(self.found(f"--function={text}"), [rank], text)
        self.assert_refused(self.PROFILE, "--function=std::vector",
                            saying=r"did you mean 'std::vector<\.\.\.>::push_back")

    def test_only_a_compilers_suffix_may_be_left_out(self):
        profile = profile_of("f.isra.0", "f.cold", "f._omp_fn.1", "f@@V1", "f.coldStart",
                             "f.cold_start", "f.run", "f(int)::{lambda()#1}::operator()() const")
        self.assertEqual(list(self.column(profile, "Ir", "--function=f")),
                         ["f.isra.0", "f.cold", "f._omp_fn.1", "f@@V1"])

    def test_filter(self):
        self.assertEqual(self.found("--filter=sum"), [1, 2, 4])
        self.assertEqual(self.found("--filter=^std::|ary$"), [0, 4])
        self.assertEqual(self.found("--filter=(char*"), [1])
        self.assert_refused(self.PROFILE, "--filter=absent", saying="no function's name matches")
        self.assert_refused(self.PROFILE, "--filter=[x", saying="is no regular expression")
