import { Look, type Scene } from '../../../wasm/types.js';
import { givenLook } from '../../ui/board/coordinates.js';

const concealed = new WeakMap<Scene, Scene>();

function withoutAnswer(scene: Scene): Scene {
  const bare = { ...scene, answer: '', summary: [], working: [], marks: [], steps: [] };
  if (!scene.board) return bare;
  // Where the input is numbers, the ships themselves are the answer.
  const looks = scene.board.looks.map((look) =>
    scene.editor === 'numbers' ? Look.water : givenLook(look),
  );
  const links = scene.board.links.map((link, i) => (looks[i] === Look.water ? 0 : link));
  const none = { sizes: new Uint8Array(), labels: new Int32Array(), heat: new Float32Array() };
  return { ...bare, board: { ...scene.board, looks, links, ...none } };
}

/** The scene with the input alone left in it, for an exercise that is not yet solved. */
export function conceal(scene: Scene): Scene {
  const result = concealed.get(scene) ?? withoutAnswer(scene);
  concealed.set(scene, result);
  return result;
}
