import Phaser from 'phaser';
import type { Point } from '../../core/formats/map-file.ts';
import { tintedFrame } from './canvas-tint.ts';
import { SPARK_TICKS } from './effects.ts';

type Frame = Phaser.Textures.Frame;
type Particle = Phaser.GameObjects.Particles.Particle;

const SPARK_SIZE = 0.2;
/** The emitter is stepped by the game's clock, and one of its seconds is a tick. */
const SECOND_MS = 1000;

/** Sparks that fly outwards, slow to a stop and shrink away. */
export class SparkEmitter {
  readonly particles: Phaser.GameObjects.Particles.ParticleEmitter;
  private topSpeed = 0;

  constructor(
    scene: Phaser.Scene,
    private readonly frame: Frame,
  ) {
    this.particles = new Phaser.GameObjects.Particles.ParticleEmitter(scene, 0, 0, frame.texture, {
      frame: frame.name,
      // Off Phaser's own clock, so that sparks pause and hurry with the game.
      active: false,
      frequency: -1,
      lifespan: SPARK_TICKS * SECOND_MS,
      speed: { onEmit: () => this.topSpeed * Phaser.Math.FloatBetween(0.5, 1) },
      accelerationX: { onEmit: (particle?: Particle) => -(particle?.velocityX ?? 0) / SPARK_TICKS },
      accelerationY: { onEmit: (particle?: Particle) => -(particle?.velocityY ?? 0) / SPARK_TICKS },
      rotate: { min: 0, max: 360 },
      scale: { start: SPARK_SIZE / frame.width, end: 0 },
    });
  }

  burst({ x, y }: Point, tint: number, count: number, radius: number): void {
    const { particles } = this;
    // Braking evenly, a spark covers half the distance that it would at its first speed.
    this.topSpeed = (2 * radius) / SPARK_TICKS;
    const isCanvas = particles.scene.renderer.type === Phaser.CANVAS;
    for (let emitted = 0; emitted < count; emitted++) {
      const particle = particles.emitParticleAt(x, y, 1);
      if (particle) Object.assign(particle, isCanvas ? { frame: tintedFrame(this.frame, tint) } : { tint });
    }
  }

  advance(ticks: number): void {
    // A particle shrinks by its age before a step, so a long frame is split up. None outlives its lifespan.
    const ms = Math.min(ticks, SPARK_TICKS) * SECOND_MS;
    const steps = Math.ceil(ms / (SECOND_MS / 2));
    for (let step = 0; step < steps; step++) this.particles.preUpdate(0, ms / steps);
  }
}
