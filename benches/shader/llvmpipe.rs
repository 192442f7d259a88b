//! Mesa's llvmpipe as a second opinion on a shader in GLSL, and a peer to race. It needs Debian's
//! `libosmesa6`, which is opened by name.

#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_char, c_void};
use std::ptr::null;

use libloading::Library;

pub const SIZE: [i32; 2] = [640, 360];

const VERTEX: &str = "#version 300 es
void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }";
const BEFORE: &str = "#version 300 es
precision highp float; precision highp int; precision highp sampler2D;
#define HW_PERFORMANCE 0
uniform vec3 iResolution, iChannelResolution[4];
uniform float iTime, iTimeDelta, iFrameRate, iSampleRate, iChannelTime[4];
uniform int iFrame;
uniform vec4 iMouse, iDate;
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
out vec4 peerColor;
";
const AFTER: &str = "
void main() { vec4 peer = vec4(0, 0, 0, 1); mainImage(peer, gl_FragCoord.xy); peerColor = vec4(peer.rgb, 1); }";

/// Calls a function of OpenGL's, whose type is told by the arguments as they are written.
macro_rules! gl {
    ($peer:expr, $name:ident($($value:expr => $kind:ty),*) $(-> $result:ty)?) => {{
        let name = concat!(stringify!($name), "\0");
        // SAFETY: each use gives the types that the specification does, and pointers to enough memory.
        unsafe {
            type Function = unsafe extern "C" fn($($kind),*) $(-> $result)?;
            let find = $peer.library.get::<unsafe extern "C" fn(*const u8) -> Function>(b"OSMesaGetProcAddress");
            find.unwrap()(name.as_ptr())($($value),*)
        }
    }};
}

pub struct Llvmpipe {
    library: Library,
    /// RGBA, from the bottom row up.
    pixels: Vec<u8>,
    program: u32,
}

impl Llvmpipe {
    /// It draws on the calling thread alone, with `noise`, 256 by 256, in every channel.
    pub fn open(noise: &[u8]) -> Result<Self, libloading::Error> {
        assert_eq!(noise.len(), 256 * 256 * 4);
        // SAFETY: it is called before anything else that reads the environment runs, and Mesa's
        // library does nothing unusual as it loads.
        let library = unsafe {
            std::env::set_var("GALLIUM_DRIVER", "llvmpipe");
            std::env::set_var("LP_NUM_THREADS", "0");
            Library::new("libOSMesa.so.8")?
        };
        let [width, height] = SIZE;
        let mut peer = Self { library, pixels: vec![0; (width * height * 4) as usize], program: 0 };
        let (rgba, bytes, flat) = (0x1908, 0x1401, 0x0de1);
        let context = gl!(peer, OSMesaCreateContextExt(rgba => u32, 0 => i32, 0 => i32, 0 => i32, null() => *const c_void) -> *mut c_void);
        let pixels = peer.pixels.as_mut_ptr();
        gl!(peer, OSMesaMakeCurrent(context => *mut c_void, pixels => *mut u8, bytes => u32, width => i32, height => i32) -> u8);
        gl!(peer, glTexImage2D(flat => u32, 0 => i32, 0x8058 => i32, 256 => i32, 256 => i32, 0 => i32, rgba => u32, bytes => u32, noise.as_ptr() => *const u8));
        // Linear, with no smaller copies.
        gl!(peer, glTexParameteri(flat => u32, 0x2801 => u32, 0x2601 => i32));
        Ok(peer)
    }

    /// Mesa's name for it, with the width of its vectors.
    pub fn name(&self) -> String {
        let name = gl!(self, glGetString(0x1f01 => u32) -> *const c_char);
        // SAFETY: OpenGL gives a C string that lasts.
        unsafe { CStr::from_ptr(name) }.to_string_lossy().into_owned()
    }

    /// Tells whether Mesa takes the shader.
    pub fn compile(&mut self, source: &str) -> bool {
        self.program = gl!(self, glCreateProgram() -> u32);
        for (stage, text) in
            [(0x8b31, VERTEX.to_owned()), (0x8b30, [BEFORE, source, AFTER].concat())]
        {
            let (shader, text) =
                (gl!(self, glCreateShader(stage => u32) -> u32), CString::new(text).unwrap());
            gl!(self, glShaderSource(shader => u32, 1 => i32, &text.as_ptr() => *const *const c_char, null() => *const i32));
            gl!(self, glCompileShader(shader => u32));
            gl!(self, glAttachShader(self.program => u32, shader => u32));
        }
        let mut is_linked = 0;
        gl!(self, glLinkProgram(self.program => u32));
        gl!(self, glGetProgramiv(self.program => u32, 0x8b82 => u32, &mut is_linked => *mut i32));
        gl!(self, glUseProgram(self.program * is_linked as u32 => u32));
        is_linked != 0
    }

    pub fn draw(&mut self, time: f32) {
        let place = |name: &CStr| gl!(self, glGetUniformLocation(self.program => u32, name.as_ptr() => *const c_char) -> i32);
        let size = [SIZE[0] as f32, SIZE[1] as f32, 1.0];
        let (sizes, date) = ([[256.0, 256.0, 1.0]; 4], [2000.0, 0.0, 1.0, time]);
        for (name, value) in [
            (c"iTime", time),
            (c"iTimeDelta", 1.0 / 60.0),
            (c"iFrameRate", 60.0),
            (c"iSampleRate", 44100.0),
        ] {
            gl!(self, glUniform1f(place(name) => i32, value => f32));
        }
        gl!(self, glUniform1i(place(c"iFrame") => i32, (time * 60.0).round() as i32 => i32));
        gl!(self, glUniform1fv(place(c"iChannelTime") => i32, 4 => i32, &[time; 4] => *const [f32; 4]));
        gl!(self, glUniform3fv(place(c"iResolution") => i32, 1 => i32, &size => *const [f32; 3]));
        gl!(self, glUniform3fv(place(c"iChannelResolution") => i32, 4 => i32, sizes.as_ptr() => *const [f32; 3]));
        gl!(self, glUniform4fv(place(c"iDate") => i32, 1 => i32, &date => *const [f32; 4]));
        gl!(self, glClear(0x4000 => u32));
        gl!(self, glDrawArrays(4 => u32, 0 => i32, 3 => i32));
        gl!(self, glFinish());
    }

    /// RGBA, from the top row down.
    pub fn bytes(&self) -> Vec<u8> {
        self.pixels.rchunks(4 * SIZE[0] as usize).flatten().copied().collect()
    }

    /// The share of pixels whose red, green and blue are each within 2 levels of these.
    pub fn agreement(&self, ours: &[u8]) -> f64 {
        let is_near = |(a, b): &(&[u8], &[u8])| (0..3).all(|part| a[part].abs_diff(b[part]) <= 2);
        self.bytes().chunks(4).zip(ours.chunks(4)).filter(is_near).count() as f64
            / (ours.len() / 4) as f64
    }
}
