// Plays the samples of each tick end to end, a little ahead of the speaker.

const TICKS_PER_SECOND = 60;
// How far ahead. A frame that is late by less than this leaves no gap.
const LEAD_SECONDS = 0.09;
// The share of a drift from that lead which one tick makes up.
const CORRECTION = 0.2;
const MAX_TICKS_OF_SAMPLES = 3;
// A square wave that suits the handheld's tiny speaker is harsh in headphones.
const VOLUME = 0.5;
const FULL_SCALE = 32768;

export class Sound {
  // How often the speaker has run dry in the middle of play, which the benchmark reads.
  gaps = 0;
  #rate;
  #context = null;
  // The number of the sample at which the queue ends, or 0 after a pause.
  #end = 0;

  constructor(rate) {
    this.#rate = rate;
  }

  get isPlaying() {
    return this.#context?.state === "running";
  }

  // A browser allows sound only from within a press.
  wake() {
    try {
      // Otherwise an iPhone's silent switch mutes the game, whatever its own volume says.
      if (navigator.audioSession) navigator.audioSession.type = "playback";
      this.#context ??= new AudioContext({ sampleRate: this.#rate });
      if (!this.isPlaying) this.#context.resume().catch(() => {});
    } catch {
      // A browser that has no sound, or forbids it, plays in silence.
    }
  }

  pause() {
    this.#end = 0;
  }

  // For the next tick. The speaker's clock and the screen's drift apart, so this varies a little.
  samplesWanted() {
    const usual = this.#rate / TICKS_PER_SECOND;
    if (!this.isPlaying || !this.#end) return Math.round(usual);
    const shortfall = LEAD_SECONDS * this.#rate - (this.#end - this.#now());
    const wanted = usual + CORRECTION * shortfall;
    return Math.round(Math.max(usual / 2, Math.min(wanted, usual * MAX_TICKS_OF_SAMPLES)));
  }

  play(samples) {
    if (!this.isPlaying || samples.length === 0) {
      this.pause();
      return;
    }
    if (this.#end < this.#now() || !this.#end) {
      if (this.#end) this.gaps++;
      this.#end = Math.round(this.#now() + LEAD_SECONDS * this.#rate);
    }
    const buffer = this.#context.createBuffer(1, samples.length, this.#rate);
    const channel = buffer.getChannelData(0);
    for (let index = 0; index < samples.length; index++) {
      channel[index] = (samples[index] * VOLUME) / FULL_SCALE;
    }
    const source = new AudioBufferSourceNode(this.#context, { buffer });
    source.connect(this.#context.destination);
    source.start(this.#end / this.#rate);
    this.#end += samples.length;
  }

  #now() {
    return this.#context.currentTime * this.#rate;
  }
}
