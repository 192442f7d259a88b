// Runs one of the desktop's display shaders, as it is, through WebGPU.

/** The shaders work in linear light, which the sRGB forms of this format give them. */
const FORMAT = "rgba8unorm";
const LINEAR = "rgba8unorm-srgb";

export class ShaderPass {
  #device;
  #context;
  #pipeline;
  #texture;
  #bindings;

  /**
   * It fails where the browser has no WebGPU.
   * @param {HTMLCanvasElement} canvas
   * @param {ImageData} frame
   * @param {() => string} source
   */
  static async open(canvas, frame, source) {
    const device = await (await navigator.gpu.requestAdapter())?.requestDevice();
    const context = canvas.getContext("webgpu");
    if (!device || !context) throw new Error("there is no WebGPU");
    const module = device.createShaderModule({ code: source() });
    const pipeline = await device.createRenderPipelineAsync({
      layout: "auto",
      vertex: { module, entryPoint: "vertex" },
      fragment: { module, entryPoint: "fragment", targets: [{ format: LINEAR }] },
    });
    return new ShaderPass(device, context, pipeline, frame);
  }

  /**
   * @param {GPUDevice} device
   * @param {GPUCanvasContext} context
   * @param {GPURenderPipeline} pipeline
   * @param {ImageData} frame
   */
  constructor(device, context, pipeline, { width, height }) {
    this.#device = device;
    this.#context = context;
    this.#pipeline = pipeline;
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
    this.#texture = device.createTexture({ size: [width, height], format: LINEAR, usage });
    const entries = [{ binding: 0, resource: this.#texture.createView() }];
    this.#bindings = device.createBindGroup({ layout: pipeline.getBindGroupLayout(0), entries });
  }

  /** It settles when the pass is closed, or the graphics driver has gone. */
  get lost() {
    return this.#device.lost;
  }

  /** Takes the canvas from any other pass. */
  attach() {
    this.#context.configure({ device: this.#device, format: FORMAT, viewFormats: [LINEAR] });
  }

  /** @param {ImageData} frame */
  draw({ data, width, height }) {
    const { queue } = this.#device;
    queue.writeTexture({ texture: this.#texture }, data, { bytesPerRow: 4 * width }, [width, height]);
    const view = this.#context.getCurrentTexture().createView({ format: LINEAR });
    const commands = this.#device.createCommandEncoder();
    const pass = commands.beginRenderPass({ colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }] });
    pass.setPipeline(this.#pipeline);
    pass.setBindGroup(0, this.#bindings);
    pass.draw(3);
    pass.end();
    queue.submit([commands.finish()]);
  }

  close() {
    this.#device.destroy();
  }
}
