//! What a shader in GLSL is given: Shadertoy's names, and functions that stand in for naga's.

use super::OURS;

pub const TYPES: [&str; 25] = [
    "float", "vec2", "vec3", "vec4", "int", "ivec2", "ivec3", "ivec4", "uint", "uvec2", "uvec3",
    "uvec4", "bool", "bvec2", "bvec3", "bvec4", "mat2", "mat3", "mat4", "mat2x3", "mat2x4",
    "mat3x2", "mat3x4", "mat4x2", "mat4x3",
];

/// A line that names `T` stands for one for each type.
const DECLARATIONS: &str = "#version 460
vec3 iResolution; float iTime, iTimeDelta, iFrameRate, iSampleRate; int iFrame; vec4 iMouse, iDate;
float iChannelTime[4]; vec3 iChannelResolution[4];
vec4 e__gl_FragCoord, e__column; float e__knobs[16]; float e__one = 1.0;
layout(binding = 0) uniform texture2D iChannel0;
layout(binding = 1) uniform texture2D iChannel1;
layout(binding = 2) uniform texture2D iChannel2;
layout(binding = 3) uniform texture2D iChannel3;
layout(binding = 4) uniform sampler e__filter;
void main() {}
vec4 e__texture(texture2D c, vec2 p) { return texture(sampler2D(c, e__filter), p); }
vec4 e__texture(texture2D c, vec2 p, float bias) { return texture(sampler2D(c, e__filter), p); }
vec4 e__textureLod(texture2D c, vec2 p, float level) { return texture(sampler2D(c, e__filter), p); }
vec4 e__textureGrad(texture2D c, vec2 p, vec2 x, vec2 y) { return texture(sampler2D(c, e__filter), p); }
vec4 e__textureProj(texture2D c, vec3 p) { return texture(sampler2D(c, e__filter), p.xy / p.z); }
vec4 e__textureProj(texture2D c, vec4 p) { return texture(sampler2D(c, e__filter), p.xy / p.w); }
vec4 e__textureOffset(texture2D c, vec2 p, ivec2 by) { return texture(sampler2D(c, e__filter), p + vec2(by) / vec2(textureSize(sampler2D(c, e__filter), 0))); }
vec4 e__textureLodOffset(texture2D c, vec2 p, float level, ivec2 by) { return texture(sampler2D(c, e__filter), p + vec2(by) / vec2(textureSize(sampler2D(c, e__filter), 0))); }
vec4 e__texelFetch(texture2D c, ivec2 p, int level) { return texelFetch(sampler2D(c, e__filter), p, 0); }
vec4 e__texelFetchOffset(texture2D c, ivec2 p, int level, ivec2 by) { return texelFetch(sampler2D(c, e__filter), p + by, 0); }
ivec2 e__textureSize(texture2D c, int level) { return textureSize(sampler2D(c, e__filter), 0); }
float e__modf(float x, out float whole) { whole = trunc(x); return x - whole; }
vec2 e__modf(vec2 x, out vec2 whole) { whole = trunc(x); return x - whole; }
vec3 e__modf(vec3 x, out vec3 whole) { whole = trunc(x); return x - whole; }
vec4 e__modf(vec4 x, out vec4 whole) { whole = trunc(x); return x - whole; }
mat2 e__matrixCompMult(mat2 a, mat2 b) { return mat2(a[0] * b[0], a[1] * b[1]); }
mat3 e__matrixCompMult(mat3 a, mat3 b) { return mat3(a[0] * b[0], a[1] * b[1], a[2] * b[2]); }
mat4 e__matrixCompMult(mat4 a, mat4 b) { return mat4(a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]); }
uint e__packUnorm2x16(vec2 x) { uvec2 w = uvec2(round(clamp(x, 0.0, 1.0) * 65535.0)); return w.x | w.y << 16; }
uint e__packSnorm2x16(vec2 x) { uvec2 w = uvec2(ivec2(round(clamp(x, -1.0, 1.0) * 32767.0))); return w.x & 65535u | w.y << 16; }
float dot(float a, float b) { return a * b; }
float normalize(float x) { return sign(x); }
float reflect(float i, float n) { return i - 2.0 * n * i * n; }
float refract(float i, float n, float ratio) { return refract(vec2(i, 0), vec2(n, 0), ratio).x; }
float faceforward(float n, float i, float r) { return r * i < 0.0 ? n : -n; }
mat2 e__mat2(float x) { return mat2(x); }
mat2 e__mat2(vec4 x) { return mat2(x.xy, x.zw); }
mat2 e__mat2(ivec4 x) { return mat2(x.xy, x.zw); }
mat2 e__mat2(mat2 x) { return x; }
mat2 e__mat2(mat3 x) { return mat2(x); }
mat2 e__mat2(mat4 x) { return mat2(x); }
int e__number(bool x) { return int(x); }
ivec2 e__number(bvec2 x) { return ivec2(x); }
ivec3 e__number(bvec3 x) { return ivec3(x); }
ivec4 e__number(bvec4 x) { return ivec4(x); }
T e__number(T x) { return x; }
bool e__drop(T x) { return false; }
T e__then(bool dropped, T x) { return x; }
";

/// The declarations, less the functions that `body` does not use.
pub fn before(body: &str) -> String {
    let mut prelude = String::new();
    for line in DECLARATIONS.lines() {
        let name = line.split([' ', '(']).nth(1).unwrap_or_default();
        // One that has a name of GLSL's, and takes numbers where naga takes only vectors, must
        // give way to the user's own.
        let is_the_users = !name.starts_with(OURS) && body.contains(&format!("float {name} ("));
        if line.ends_with("; }") && (!body.contains(name) || is_the_users) {
            continue;
        }
        let is_declared = |kind: &str| name == "e__number" && kind.starts_with('b');
        match line.contains("T x") {
            true => prelude
                .extend(TYPES.iter().filter(|it| !is_declared(it)).map(|it| line.replace('T', it))),
            false => prelude += line,
        }
        prelude.push('\n');
    }
    // naga mixes up the rows and columns of this one's type.
    let sizes = (2..=4).flat_map(|columns| (2..=4).map(move |rows| (columns, rows)));
    for (columns, rows) in sizes.filter(|_| body.contains("e__outerProduct")) {
        let (kind, parts) = (
            format!("mat{columns}x{rows}"),
            &["c * r.x", "c * r.y", "c * r.z", "c * r.w"][..columns],
        );
        prelude += &format!(
            "{kind} e__outerProduct(vec{rows} c, vec{columns} r) {{ return {kind}({}); }}\n",
            parts.join(", ")
        );
    }
    prelude
}
