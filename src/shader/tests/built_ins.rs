//! Each built-in function and operator, beside the same in plain Rust.

use half::f16;

use super::run;
use crate::shader::Language::{self, Glsl, Wgsl};

const SAMPLES: usize = 1000;
const ODD_FLOATS: [f32; 9] =
    [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 0.0, -0.0, 1e-42, f32::MAX, f32::MIN, -1.0];
const ODD_WORDS: [u32; 8] = [0, 1, 2, 31, 32, 1 << 31, !0 >> 1, !0];

/// An expression, the range of `a`, `b` and `c`, and what it should give.
type OfFloats = (&'static str, [f32; 2], fn(f64, f64, f64) -> f64);
type OfWords = (&'static str, fn(u32, u32, u32) -> u32);

const ANY: [f32; 2] = [-4.0, 4.0];
const WIDE: [f32; 2] = [-300.0, 300.0];
const UNIT: [f32; 2] = [-0.99, 0.99];
const POSITIVE: [f32; 2] = [0.01, 9.0];

fn one_if(truth: bool) -> f64 {
    f64::from(u8::from(truth))
}

fn hermite(x: f64) -> f64 {
    x * x * (3.0 - 2.0 * x)
}

#[rustfmt::skip]
const OF_NUMBERS: &[OfFloats] = &[
    ("a * b + c - a / b", POSITIVE, |a, b, c| a * b + c - a / b),
    ("radians(a)", WIDE, |a, _, _| a.to_radians()),
    ("degrees(a)", ANY, |a, _, _| a.to_degrees()),
    ("sin(a)", WIDE, |a, _, _| a.sin()),
    ("cos(a)", WIDE, |a, _, _| a.cos()),
    ("tan(a)", [-1.5, 1.5], |a, _, _| a.tan()),
    ("asin(a)", UNIT, |a, _, _| a.asin()),
    ("acos(a)", UNIT, |a, _, _| a.acos()),
    ("atan(a)", ANY, |a, _, _| a.atan()),
    ("sinh(a)", ANY, |a, _, _| a.sinh()),
    ("cosh(a)", ANY, |a, _, _| a.cosh()),
    ("tanh(a) + tanh(b * 99.0)", ANY, |a, b, _| a.tanh() + (b * 99.0).tanh()),
    ("asinh(a)", WIDE, |a, _, _| a.asinh()),
    ("acosh(a)", [1.01, 99.0], |a, _, _| a.acosh()),
    ("atanh(a)", UNIT, |a, _, _| a.atanh()),
    ("pow(a, b)", POSITIVE, |a, b, _| a.powf(b)),
    ("pow(a, 2.0) + pow(b, 4.0) + pow(abs(c), 0.5)", ANY, |a, b, c| a * a + b.powi(4) + c.abs().sqrt()),
    ("exp(a)", [-20.0, 20.0], |a, _, _| a.exp()),
    ("exp2(a)", [-120.0, 120.0], |a, _, _| a.exp2()),
    ("log(a)", POSITIVE, |a, _, _| a.ln()),
    ("log2(a)", [0.0, 1e30], |a, _, _| a.log2()),
    ("sqrt(a)", POSITIVE, |a, _, _| a.sqrt()),
    ("abs(a)", ANY, |a, _, _| a.abs()),
    ("sign(trunc(a))", ANY, |a, _, _| one_if(a >= 1.0) - one_if(a <= -1.0)),
    ("floor(a)", WIDE, |a, _, _| a.floor()),
    ("ceil(a)", WIDE, |a, _, _| a.ceil()),
    ("round(a)", WIDE, |a, _, _| a.round_ties_even()),
    ("fract(a)", WIDE, |a, _, _| a - a.floor()),
    ("min(a, b)", ANY, |a, b, _| a.min(b)),
    ("max(a, b)", ANY, |a, b, _| a.max(b)),
    ("clamp(a, b, c)", ANY, |a, b, c| a.max(b).min(c)),
    ("mix(a, b, c)", ANY, |a, b, c| a + (b - a) * c),
    ("step(a, b)", ANY, |a, b, _| one_if(a <= b)),
    ("smoothstep(a, b, c)", ANY, |a, b, c| hermite(((c - a) / (b - a)).clamp(0.0, 1.0))),
    ("fma(a, b, c)", ANY, |a, b, c| a * b + c),
    ("length(u) + length(a)", ANY, |a, b, c| a.hypot(b).hypot(c) + a.abs()),
    ("distance(u, u.yzx)", ANY, |a, b, c| (a - b).hypot(b - c).hypot(c - a)),
    ("dot(u, u.yzx)", ANY, |a, b, c| a * b + b * c + c * a),
    ("dot(cross(u, u.yzx), k)", UNIT, |a, b, c| (b * a - c * c) + 2.0 * (c * b - a * a) + 3.0 * (a * c - b * b)),
    ("normalize(u).y", ANY, |a, b, c| b / a.hypot(b).hypot(c)),
    ("reflect(u, k).z", ANY, |a, b, c| c - 6.0 * (a + 2.0 * b + 3.0 * c)),
    ("refract(u.xy, k.xy * 0.25, c).y", [-1.4, 1.4], |a, b, c| {
        let along = 0.25 * a + 0.5 * b;
        let left = 1.0 - c * c * (1.0 - along * along);
        if left < 0.0 { 0.0 } else { c * b - 0.5 * (c * along + left.sqrt()) }
    }),
    ("determinant(m)", UNIT, |a, b, c| 3.0 * a * b * c - a.powi(3) - b.powi(3) - c.powi(3)),
    ("(n * k.xy).y + (k.xy * n).x", ANY, |a, b, _| (b + 20.0) + (a + 2.0 * b)),
    ("(n * n)[1][0] + transpose(n)[0][1]", ANY, |a, _, c| a * c + c * 10.0 + c),
];

#[rustfmt::skip]
const OF_NUMBERS_IN_GLSL: &[OfFloats] = &[
    ("atan(a, b)", ANY, |a, b, _| a.atan2(b)),
    ("inversesqrt(a)", POSITIVE, |a, _, _| a.sqrt().recip()),
    ("roundEven(floor(a) + 0.5)", WIDE, |a, _, _| (a.floor() + 0.5).round_ties_even()),
    ("mod(a, b + 5.0)", ANY, |a, b, _| a.rem_euclid(b + 5.0)),
    ("modf(a, b) - b", ANY, |a, _, _| a.fract() - a.trunc()),
    ("ldexp(a, int(b))", ANY, |a, b, _| a * b.trunc().exp2()),
    ("mix(a, b, c > 0.0)", ANY, |a, b, c| if c > 0.0 { b } else { a }),
    ("faceforward(k, u, k).y", ANY, |a, b, c| if a + 2.0 * b + 3.0 * c < 0.0 { 2.0 } else { -2.0 }),
    ("outerProduct(u, k.xy)[1][2]", ANY, |_, _, c| 2.0 * c),
    ("matrixCompMult(n, n)[1][0]", ANY, |_, _, c| c * c),
    ("inverse(n)[1][0]", [1.0, 2.0], |a, b, c| -c / (10.0 * a - b * c)),
    ("(inverse(mat4(m + mat3(5.0))) * mat4(m + mat3(5.0)) * u.xyzx).y", UNIT, |_, b, _| b),
    ("dot(vec3(lessThan(u, u.yzx)), k)", ANY, |a, b, c| one_if(a < b) + 2.0 * one_if(b < c) + 3.0 * one_if(c < a)),
    ("float(any(greaterThan(u, k)))", ANY, |a, b, c| one_if(a > 1.0 || b > 2.0 || c > 3.0)),
    ("float(all(lessThanEqual(ceil(u), k)))", ANY, |a, b, c| one_if(a <= 1.0 && b <= 2.0 && c <= 3.0)),
    ("float(not(greaterThanEqual(floor(u), k)).y)", ANY, |_, b, _| one_if(b < 2.0)),
    ("float(equal(floor(u), k).x) - float(notEqual(floor(u), k).y)", POSITIVE, |a, b, _| one_if(a.floor() == 1.0) - one_if(b.floor() != 2.0)),
    ("float(isnan(sqrt(a))) + float(isinf(1.0 / trunc(b)))", ANY, |a, b, _| one_if(a < 0.0) + one_if(b.abs() < 1.0)),
    ("float(int(a)) + float(uint(abs(b))) + float(bool(trunc(c)))", WIDE, |a, b, c| a.trunc() + b.abs().trunc() + one_if(c.abs() >= 1.0)),
    ("unpackHalf2x16(packHalf2x16(u.xy)).y", WIDE, |_, b, _| f16::from_f32(b as f32).into()),
    ("unpackUnorm2x16(packUnorm2x16(u.xy)).y", ANY, |_, b, _| b.clamp(0.0, 1.0)),
    ("unpackSnorm2x16(packSnorm2x16(u.xy)).x", ANY, |a, _, _| a.clamp(-1.0, 1.0)),
    ("unpackSnorm4x8(packSnorm4x8(u.xyzx)).z", ANY, |_, _, c| (c.clamp(-1.0, 1.0) * 127.0).round() / 127.0),
];

#[rustfmt::skip]
const OF_NUMBERS_IN_WGSL: &[OfFloats] = &[
    ("atan2(a, b)", ANY, |a, b, _| a.atan2(b)),
    ("saturate(a)", ANY, |a, _, _| a.clamp(0.0, 1.0)),
    ("a % (b + 5.0)", ANY, |a, b, _| a % (b + 5.0)),
    ("modf(a).fract - modf(a).whole", ANY, |a, _, _| a.fract() - a.trunc()),
    ("frexp(a).fract + f32(frexp(a).exp)", POSITIVE, |a, _, _| {
        let exponent = a.log2().floor() + 1.0;
        a / exponent.exp2() + exponent
    }),
    ("quantizeToF16(a)", WIDE, |a, _, _| f16::from_f32(a as f32).into()),
];

/// `a`, `b` and `c` are unsigned, and `i` and `j` are the first two as signed.
#[rustfmt::skip]
const OF_WORDS_IN_GLSL: &[OfWords] = &[
    ("a * b + c - ~a", |a, b, c| a.wrapping_mul(b).wrapping_add(c).wrapping_sub(!a)),
    ("a & b ^ c | -a", |a, b, c| a & b ^ c | a.wrapping_neg()),
    ("a / b", |a, b, _| a.checked_div(b).unwrap_or(a)),
    ("a % b", |a, b, _| a.checked_rem(b).unwrap_or(a)),
    ("i / j", |a, b, _| (a as i32).checked_div(b as i32).unwrap_or(a as i32) as u32),
    ("i % 7 + i / 4", |a, _, _| (a as i32 % 7 + a as i32 / 4) as u32),
    ("a << b ^ a >> c", |a, b, c| a.wrapping_shl(b) ^ a.wrapping_shr(c)),
    ("i >> b", |a, b, _| (a as i32).wrapping_shr(b) as u32),
    ("abs(i) + sign(j)", |a, b, _| (a as i32).wrapping_abs().wrapping_add((b as i32).signum()) as u32),
    ("min(i, j)", |a, b, _| (a as i32).min(b as i32) as u32),
    ("max(a, b)", |a, b, _| a.max(b)),
    ("clamp(a, b, c)", |a, b, c| a.max(b).min(c)),
    ("ivec2(i <= j, a >= b)[c]", |a, b, c| u32::from(if c == 0 { a as i32 <= b as i32 } else { a >= b })),
    ("bitCount(a)", |a, _, _| a.count_ones()),
    ("bitfieldReverse(a)", |a, _, _| a.reverse_bits()),
    ("findLSB(a)", |a, _, _| if a == 0 { !0 } else { a.trailing_zeros() }),
    ("findMSB(a)", |a, _, _| 31u32.wrapping_sub(a.leading_zeros())),
    ("findMSB(i)", |a, _, _| 31u32.wrapping_sub(a.leading_zeros().max(a.leading_ones()))),
    ("bitfieldExtract(a, j & 15, int(c & 15u))", |a, b, c| a >> (b & 15) & ((1 << (c & 15)) - 1)),
    ("bitfieldExtract(i, 4, 8)", |a, _, _| (a >> 4) as i8 as u32),
    ("bitfieldInsert(a, b, 8, int(c & 15u))", |a, b, c| a ^ ((a ^ b << 8) & ((1 << (c & 15)) - 1) << 8)),
    ("floatBitsToInt(float(i))", |a, _, _| (a as i32 as f32).to_bits()),
    ("floatBitsToUint(float(a))", |a, _, _| (a as f32).to_bits()),
    ("int(intBitsToFloat(i))", |a, _, _| f32::from_bits(a) as i32 as u32),
];

#[rustfmt::skip]
const OF_WORDS_IN_WGSL: &[OfWords] = &[
    ("countLeadingZeros(a)", |a, _, _| a.leading_zeros()),
    ("countTrailingZeros(a)", |a, _, _| a.trailing_zeros()),
    ("dot(vec2(a, b), vec2(c, 3u))", |a, b, c| a.wrapping_mul(c).wrapping_add(b.wrapping_mul(3))),
    ("u32(bitcast<f32>(a))", |a, _, _| f32::from_bits(a) as u32),
];

/// Every way to choose three.
fn triples<T: Copy>(of: &[T]) -> impl Iterator<Item = [T; 3]> {
    let count = of.len();
    (0..count.pow(3)).map(move |it| [it, it / count, it / count / count].map(|it| of[it % count]))
}

fn check_numbers(cases: &[OfFloats], language: Language) {
    let mut random = fastrand::Rng::with_seed(18);
    for &(expression, [least, most], expected) in cases {
        let source = match language {
            Glsl => format!(
                "uint f(uint x, uint y, uint z) {{
                    vec3 u = uintBitsToFloat(uvec3(x, y, z)), k = vec3(1, 2, 3);
                    float a = u.x, b = u.y, c = u.z;
                    mat3 m = mat3(u, u.yzx, u.zxy); mat2 n = mat2(a, b, c, 10);
                    return floatBitsToUint({expression}); }}"
            ),
            Wgsl => format!(
                "fn f(x: u32, y: u32, z: u32) -> u32 {{
                    let u = bitcast<vec3f>(vec3(x, y, z)); let k = vec3f(1, 2, 3);
                    let a = u.x; let b = u.y; let c = u.z;
                    let m = mat3x3(u, u.yzx, u.zxy); let n = mat2x2(a, b, c, 10);
                    return bitcast<u32>({expression}); }}"
            ),
        };
        let usual = (0..SAMPLES).map(|_| [(); 3].map(|()| least + (most - least) * random.f32()));
        let words: Vec<_> =
            usual.chain(triples(&ODD_FLOATS)).map(|it| it.map(f32::to_bits)).collect();
        // Neither language says what the odd numbers give. They must only do no harm.
        run(&source, language, &words, |given, answer| {
            let [a, b, c] = given.map(|it| f64::from(f32::from_bits(it)));
            let (answer, expected) = (f64::from(f32::from_bits(answer)), expected(a, b, c));
            ODD_FLOATS.map(f32::to_bits).contains(&given[0])
                || (answer - expected).abs() <= 2e-5 * expected.abs().max(1.0)
        });
    }
}

fn check_words(cases: &[OfWords], language: Language) {
    let mut random = fastrand::Rng::with_seed(18);
    let usual = (0..SAMPLES)
        .map(|_| [(); 3].map(|()| random.u32(..) >> (random.u32(..32) * random.u32(..2))));
    let words: Vec<_> = usual.chain(triples(&ODD_WORDS)).collect();
    for &(expression, expected) in cases {
        let source = match language {
            Glsl => format!(
                "uint f(uint a, uint b, uint c) {{ int i = int(a), j = int(b); return uint({expression}); }}"
            ),
            Wgsl => format!("fn f(a: u32, b: u32, c: u32) -> u32 {{ return {expression}; }}"),
        };
        run(&source, language, &words, |[a, b, c], answer| answer == expected(a, b, c));
    }
}

#[test]
fn functions_of_numbers_in_glsl() {
    check_numbers(&[OF_NUMBERS, OF_NUMBERS_IN_GLSL].concat(), Glsl);
}

#[test]
fn functions_of_numbers_in_wgsl() {
    check_numbers(&[OF_NUMBERS, OF_NUMBERS_IN_WGSL].concat(), Wgsl);
}

#[test]
fn functions_of_whole_numbers_in_glsl() {
    check_words(OF_WORDS_IN_GLSL, Glsl);
}

#[test]
fn functions_of_whole_numbers_in_wgsl() {
    check_words(OF_WORDS_IN_WGSL, Wgsl);
}

#[test]
fn derivatives_are_differences_within_a_square_of_four() {
    let source = "uint f(uint a, uint b, uint c) {
        float v = float(a * a) - 5.0 * gl_FragCoord.y;
        return uint(dFdx(v) + 1000.0 * fwidth(v) - 100000.0 * dFdy(v)); }";
    let words: Vec<_> = (0..40).map(|it| [it; 3]).collect();
    run(source, Glsl, &words, |[a, ..], answer| answer == 1001 * (2 * (a & !1) + 1) + 505_000);
}

#[test]
fn a_texture_is_filtered_and_wrapped_as_its_comment_says() {
    let words: Vec<_> = (0..50).map(|it| [it, 4 * it, 0]).collect();
    // It looks ten and a quarter texels to the right.
    let look = |words: &str| {
        format!("// iChannel1: noise {words}
            uint f(uint a, uint b, uint c) {{
                return uint(0.5 + 255.0 * texture(iChannel1, vec2(float(a) + 10.75, 0.5) / vec2(textureSize(iChannel1, 0))).r); }}")
    };
    run(&look(""), Glsl, &words, |[a, ..], seen| seen == 3 * ((a + 10) % 50) + (a + 11) % 50);
    run(&look("clamp"), Glsl, &words, |[a, ..], seen| seen == (4 * a + 41).min(196));
    run(&look("nearest"), Glsl, &words, |[a, ..], seen| seen == 4 * ((a + 10) % 50));
    let wild = "uint f(uint a, uint b, uint c) {
        return uint(texelFetch(iChannel1, ivec2(a, b), 0).a + 0.1 * texture(iChannel2, uintBitsToFloat(uvec2(a, b))).a > 2.0); }";
    let odd: Vec<_> = triples(&ODD_FLOATS.map(f32::to_bits)).collect();
    run(wild, Glsl, &odd, |_, is_too_bright| is_too_bright == 0);
}
