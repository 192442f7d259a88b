//! Branches, loops, calls and variables, where each pixel takes a way of its own.

use super::run;
use crate::shader::Language::{Glsl, Wgsl};

/// A source with a function `g` of a number from 0 to 99, and the same in Rust.
type Case = (&'static str, fn(i32) -> i32);

#[rustfmt::skip]
const IN_GLSL: &[Case] = &[
    ("#define TWICE(v) ((v) + (v))\n#if defined(TWICE) && 1\n#define K 3\n#endif\nint g(int x) { return TWICE(x) * K; }", |x| 6 * x),
    ("#define NEXT(v) \\\n(v +\\\n1) *\\\r\n-2\nint g(int x) { x +\\\n= 1; return NEXT(x); }", |x| -2 * (x + 2)),
    ("void h(int a, out int b, inout ivec2 c) { b = a + 1; c.y += a; a = 0; }
      int g(int x) { int b; ivec3 c = ivec3(1, 2, 3); h(x, b, c.zx); return b * 1000 + c.x + x; }", |x| (x + 1) * 1000 + 1 + 2 * x),
    ("struct P { int a, b[2]; vec2 v; }; P h(int x) { return P(x, int[2](1, x * 2), vec2(3)); }
      int g(int x) { P p[2]; p[x & 1] = h(x); return p[1].b[1] + int(p[0].v.y); }", |x| if x & 1 == 1 { 2 * x } else { 3 }),
    ("const int T[] = int[](5, 7, 9); int g(int x) { return T[x - 1] + T.length(); }", |x| 3 + match x { 1 => 5, 2 => 7, _ => 9 }),
    ("int g(int x) { int t[10]; for (int i = 0; i < 10; i++) t[i] = i; t[x % 10] = 50; int s = 0;
      for (int i = 0; i < x % 7; i++) s += t[i]; return s; }", |x| (0..x % 7).map(|i| if i == x % 10 { 50 } else { i }).sum()),
    ("int n = 3; void bump() { n *= 2; } int g(int x) { while (n < x) bump(); return n; }", |x| (0..).map(|i| 3 << i).find(|&n| n >= x).unwrap()),
    ("int g(int x) { for (int i = 2; i < 50; i++) for (int j = 2; j <= i; j++) if (i * j == x) return i * 100 + j; return -1; }",
     |x| (2..50).find_map(|i| (2..=i).find(|j| i * j == x).map(|j| i * 100 + j)).unwrap_or(-1)),
    ("int g(int x) { int s = 0, i = 0; do { if (++i % 3 == 0) continue; if (i > 40) break; s += i; } while (i < x); return s; }",
     |x| (1..=x.clamp(1, 40)).filter(|i| i % 3 != 0).sum()),
    ("int g(int x) { int s = 0; switch (x % 5) { case 0: s += 1; case 1: s += 10; break; case 3: return 7; default: s = 99; } return s; }",
     |x| [11, 10, 99, 7, 99][x as usize % 5]),
    ("int g(int x) { int a = 0, b = 1; for (int i = 0; i < x % 20; i++) { int t = a; a = b; b += t; } return a; }",
     |x| (0..x % 20).fold((0, 1), |(a, b), _| (b, a + b)).0),
    ("int g(int x) { int last = -1, i = 0; for (; i < 30; i++) { if (i * i > x) break; last = i; } return last * 100 + i; }",
     |x| x.isqrt() * 101 + 1),
    ("int g(int x) { int n = 0; bool b = x > 50 && n++ < 5 || (n += 10) > 99; return n + int(b) * 100; }", |x| if x > 50 { 101 } else { 10 }),
    ("int g(int x) { int i, s; for (i = 0, s = 1; i++ < x % 4; s *= 3, s++); return x > 9 ? s += 1, s : i; }",
     |x| if x > 9 { [1, 4, 13, 40][x as usize % 4] + 1 } else { x % 4 + 1 }),
    ("int h(int); int g(int x) { ivec4 v = ivec4(x, 1, 2, 3); v.wx = v.xy; v.yz *= 2; v[x & 3]++; return h(v.w) + v.z; } int h(int y) { return y * 10; }",
     |x| 10 * x + 4 + [0, 0, 1, 10][x as usize & 3]),
    ("int g(int x) { mat2 m = mat2(vec4(1, 2, 3, x)); vec2 v = vec2(1, 10); v *= m; m[1].x = 5.; return int(v.y + (-m)[1][0]); }", |x| 10 * x - 2),
    ("int g(int x) { mat4 m = mat4(1); m[3].zx = vec2(x, 7); m[x & 1].xy += m[3].xz; m[3].w++; return int(m[0].y + m[3].x * m[3].w); }",
     |x| 14 + if x & 1 == 0 { x } else { 0 }),
    ("uniform float idle;\n#if 0\nIt's prose.\n#endif\nint g(int x) { return int(dot(float(x), 2.0) * normalize(-3.0)); }", |x| -2 * x),
    ("int g(int x) { int s = 0; for (int i = 0; i < x; i++) s += textureSize(iChannel1, 0).y; return s; }", |x| x),
    ("int g(int x) { int s = 0; for (int i = 0; i < x; i++) { int fresh; fresh += 2; s += fresh; } return s; }", |x| 2 * x),
];

#[rustfmt::skip]
const IN_WGSL: &[Case] = &[
    ("struct P { a: i32, t: array<i32, 3> } fn h(p: ptr<function, P>, x: i32) { (*p).t[x % 3] = x; }
      fn g(x: i32) -> i32 { var p: P; h(&p, x); return p.t[1] + p.a; }", |x| if x % 3 == 1 { x } else { 0 }),
    ("var<private> n = 1; fn g(x: i32) -> i32 { loop { if n % 2 == 0 { continue; } n += 2; continuing { n += 1; break if n > x; } } return n; }",
     |x| (1..).map(|i| 4 * i).flat_map(|n| [n, n + 1]).find(|&n| n > x).unwrap()),
    ("fn g(x: i32) -> i32 { var s = 0; for (var i = 0; i < 6; i++) { switch (x + i) % 4 { case 0, 1 { s += i; } case 2 { break; } default { s *= 2; } } } return s; }",
     |x| (0..6).fold(0, |s, i| [s + i, s + i, s, s * 2][(x + i) as usize % 4])),
];

#[test]
fn each_pixel_gets_what_rust_would() {
    let mut words: Vec<_> = (0..100).map(|x| [x; 3]).collect();
    fastrand::Rng::with_seed(18).shuffle(&mut words);
    // So that whole blocks agree too.
    words.extend((0..100).flat_map(|x| [[x; 3]; 16]));
    for (cases, language, ending) in [
        (IN_GLSL, Glsl, "uint f(uint a, uint b, uint c) { return uint(g(int(a))); }"),
        (IN_WGSL, Wgsl, "fn f(a: u32, b: u32, c: u32) -> u32 { return bitcast<u32>(g(i32(a))); }"),
    ] {
        for (source, expected) in cases {
            let source = format!("{source}\n{ending}");
            run(&source, language, &words, |[x, ..], answer| answer as i32 == expected(x as i32));
        }
    }
}
