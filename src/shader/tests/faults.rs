//! Mistakes are told by the user's own line and column, and nothing is too large to be refused.

use crate::shader::Language::{self, Glsl, Wgsl};
use crate::shader::compile;

fn fault(source: &str, language: Language) -> String {
    compile(source, language).map_or_else(|it| it.to_string(), |_| "none".to_owned())
}

/// `body` is on line 3.
fn in_main(body: &str) -> String {
    format!("#define BAD (1.0 + nope)\nvoid mainImage(out vec4 c, vec2 p) {{\n{body}\n}}")
}

#[test]
fn a_mistake_has_its_place_and_cause() {
    let glsl = [
        ("c = vec4(colour, 1.0);", "line 3, column 10: `colour` is not declared"),
        ("/* é */ c = vec4(1.0) c.x = 0.5;", "line 3, column 23: expected `;`"),
        ("c = vec4(1.0)", "line 3, column 13: expected `;` after this"),
        ("c.x = BAD;", "line 1, column 20: `nope` is not declared"),
        ("c = vec4(sin(1.0);", "line 3, column 9: this `(` is never closed"),
        ("c.x = wobble(p);", "line 3, column 7: there is no function `wobble`"),
        ("c.x = 1.0\u{a0}− 0.5;", "line 3, column 11: this character is not part of GLSL"),
        ("c = p;", "line 3, column 5: the value is not of the variable's type"),
        ("c = texture(iChannel0, p.xyx);", "cube maps and volumes are not supported"),
        ("float big[100000000]; c.x = big[int(p.x)];", "too large"),
        ("const float K = 9.0; // knob 0 to 1", "line 3, column 22: the knob's range must rise"),
        ("float K = p.x; // knob 0 to 1", "line 3, column 16: a knob is a constant"),
    ];
    let whole = [
        ("", Glsl, "the shader needs a function `void mainImage("),
        ("", Wgsl, "the shader needs a function `fn mainImage("),
        (
            "uniform float speed, idle;\nvoid mainImage(out vec4 c, vec2 p) { c.x = speed; }",
            Glsl,
            "line 2, column 44: `speed` is a uniform of the shader's own",
        ),
        ("int f(int x) { return f(x); } void mainImage(out vec4 c, vec2 p) { f(1); }", Glsl, "`f`"),
        ("fn mainImage(p: vec2f) -> vec4f {\n  return nope;\n}", Wgsl, "line 2, column 10: "),
    ];
    let whole = whole.map(|(source, language, words)| (source.to_owned(), language, words));
    for (source, language, words) in
        glsl.map(|it| (in_main(it.0), Glsl, it.1)).into_iter().chain(whole)
    {
        let told = fault(&source, language);
        assert!(told.contains(words), "{source}\n{told}");
    }
}

#[test]
fn what_would_exhaust_the_stack_or_the_memory_is_refused() {
    let doubling = |line: fn(usize) -> String| (1..40).map(line).collect::<String>();
    let macros = doubling(|n| format!("#define M{n} M{0}; M{0}\n", n - 1));
    let calls = doubling(|n| format!("float f{n}(float x) {{ return f{0}(f{0}(x)); }}\n", n - 1));
    for (source, words) in [
        (in_main(&format!("c.x = {}1.0{};", "(".repeat(9999), ")".repeat(9999))), "too deeply"),
        (in_main(&format!("c.x = {}1.0;", "p.x + ".repeat(9999))), "too long"),
        (format!("#define M0 c.x++\n{macros}{}", in_main("M39;")), "too long"),
        (
            format!(
                "float f0(float x) {{ return sin(x); }}\n{calls}{}",
                in_main("c.x = f39(p.x);")
            ),
            "too large",
        ),
        (" ".repeat(2 << 20), "1 MiB"),
    ] {
        let told = fault(&source, Glsl);
        assert!(told.contains(words), "{told}");
    }
}

#[test]
fn a_macro_that_would_exhaust_the_memory_is_refused_where_it_is_used() {
    let nested =
        |name: &str, depth| format!("{}1{}", format!("{name}(").repeat(depth), ")".repeat(depth));
    let doubled = nested("D", 40);
    let defined = "#define D(x) (x + x)";
    let chain: String = (1..8).map(|n| format!("\n#define D{n}(x) D{0}(D{0}(x))", n - 1)).collect();
    for (macros, code, column) in [
        (defined, format!("int a = {doubled};"), 9),
        (defined, format!("#if {doubled}\n#endif"), 2),
        (&format!("{defined}\n#if 0"), format!("#elif {doubled}\n#endif"), 2),
        (&format!("{defined}\n#define ALIAS D"), nested("ALIAS", 40), 1),
        (
            &format!("{defined}\n#define CALL(f, x) f(x)\n#define E(x) CALL(D, x)"),
            nested("E", 40),
            1,
        ),
        (&format!("#define D0(x) x x{chain}"), "int a = D7(1);".into(), 9),
        ("#define D(x) x /* one\nline */ \\\nx", doubled.clone(), 1),
        ("#if 1\n#define D(x) x x\n#else\n#define D(x) x\n#endif", doubled.clone(), 1),
        (&format!("#define D(x) x x {}", "long".repeat(50_000)), nested("D", 12), 1),
        ("#define SAME(x) x", nested("SAME", 9999), 1),
        ("", format!("#if {}\n#endif", nested("", 9999)), 2),
    ] {
        let told = fault(&format!("{macros}\n{code}"), Glsl);
        let line = macros.split('\n').count() + 1;
        let place =
            format!("line {line}, column {column}: the shader is too long, or nested too deeply");
        assert!(told.starts_with(&place), "{macros:.200}\n{told}");
    }
}

#[test]
fn a_macro_that_is_left_out_or_never_used_may_be_of_any_size() {
    let doubled = format!("{}1.0{}", "D(".repeat(40), ")".repeat(40));
    for (macros, body) in [
        (
            format!("#define D(x) x + x\n#define UNUSED {doubled}\n#if 0\n{doubled}\n#endif"),
            "D(D(D(p.x)))",
        ),
        ("#if 0\n#define D(x) x + x\n#else\n#define D(x) x\n#endif".into(), &doubled),
        ("#define D(x) x + x\n#undef D\nfloat D(float x) { return x; }".into(), &doubled),
    ] {
        assert_eq!(
            fault(&format!("{macros}\n{}", in_main(&format!("c.x = {body};"))), Glsl),
            "none"
        );
    }
}
