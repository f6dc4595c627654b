// Plucks the toy's notes. A browser allows sound only after a first click, tap or key.

const RING_S = 0.2;
const LEAD_S = 0.04; // notes come a frame at a time, and this much delay keeps their rhythm even

let audio;
let offset = 0; // from the toy's clock to the audio clock

for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => (audio ??= new AudioContext()).resume());
}

export function pluck([ms, hz, level]) {
  if (audio?.state !== "running") return;
  const lead = ms / 1000 + offset - audio.currentTime;
  if (lead < 0 || lead > 3 * LEAD_S) offset += LEAD_S - lead;
  const start = ms / 1000 + offset;

  const loudness = new GainNode(audio, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(level / 2, start + 0.004);
  loudness.gain.exponentialRampToValueAtTime(0.001, start + RING_S);
  const note = new OscillatorNode(audio, { type: "triangle", frequency: hz });
  note.connect(loudness).connect(audio.destination);
  note.start(start);
  note.stop(start + RING_S);
}
