import Phaser from "phaser";
import { type Ability, Buttons, type CharacterEvent, Command, init, Kinds } from "surefoot/core";
import { type Body, surefootPlugin } from "surefoot/phaser";

/** A move of our own: press down in the air to drop like a stone. */
const groundPound: Ability = {
  name: "ground_pound",
  buttons: Buttons.Down,
  before(context) {
    const pressed = (context.input.pressed & Buttons.Down) !== 0;
    if (context.grounded || context.zones & Kinds.Ladder) return;
    if (!pressed && !(context.hadControl && context.velocity.y > 0)) return;
    context.takeControl = true;
    context.velocity.x = 0;
    context.velocity.y = 420;
  },
};

const score = document.querySelector("#score")!;

class Hills extends Phaser.Scene {
  hero!: Body;
  coins!: Phaser.GameObjects.Arc[];
  outlines!: Phaser.GameObjects.Graphics;

  preload() {
    this.load.tilemapTiledJSON("hills", "hills.json");
    this.load.image("tiles", "tiles.png");
    this.load.spritesheet("hero", "hero.png", { frameWidth: 12, frameHeight: 20 });
  }

  create() {
    const map = this.make.tilemap({ key: "hills" });
    const things = (type: string) =>
      map.filterObjects("Things", (it) => "type" in it && it.type === type);
    this.surefoot.addLayer(map.createLayer("Ground", map.addTilesetImage("tiles")!));

    // A tween moves this platform, and Surefoot moves the lift along a path.
    const ferry = this.add.rectangle(552, 228, 48, 8, 0x5fa8d3);
    this.tweens.add({
      targets: ferry,
      x: 632,
      duration: 1800,
      ease: "Sine.InOut",
      yoyo: true,
      repeat: -1,
    });
    this.surefoot.addPlatform(ferry);
    const waypoints = [228, 100].map((y) => ({ at: { x: 776, y }, pause: 0.8 }));
    this.surefoot.addPlatform(this.add.rectangle(0, 0, 48, 8, 0x5fa8d3), {
      path: { waypoints, speed: 50 },
      material: { kind: Kinds.OneWay },
    });

    const [spawn] = things("PlayerSpawn")!;
    const sprite = this.add.sprite(spawn.x!, spawn.y!, "hero", 0).setOrigin(0.5, 1);
    for (const [key, frames] of Object.entries({ stand: [0], run: [1, 2], leap: [3] })) {
      const clip = this.anims.generateFrameNumbers("hero", { frames });
      sprite.anims.create({ key, frames: clip, frameRate: 10, repeat: -1 });
    }
    this.hero = this.surefoot.drive(sprite, {
      abilities: [groundPound],
      animations: { idle: "stand", run: "run", jump: "leap", fall: "leap", custom: "leap" },
    });
    this.hero.on("enter_zone", (event: CharacterEvent) => {
      if (event.detail & Kinds.Hazard) this.hero.apply(Command.respawn());
    });
    this.hero.on("land", (event: CharacterEvent) => {
      if (event.value >= 420) this.cameras.main.shake(120, 0.008);
    });

    this.coins = things("Pickup")!.map(({ x, y }) => this.add.circle(x, y, 4, 0xffd24a));
    this.cameras.main
      .setBounds(0, 0, map.widthInPixels, map.heightInPixels)
      .startFollow(sprite, false, 0.15);
    this.outlines = this.add.graphics().setVisible(false);
    this.input.keyboard!.on("keydown-O", () => this.outlines.setVisible(!this.outlines.visible));
    this.input.keyboard!.on("keydown-R", () => this.scene.restart());
  }

  override update() {
    const { min, max } = this.hero.state.bounds;
    for (const coin of this.coins) {
      const touched =
        coin.x > min.x - 4 && coin.x < max.x + 4 && coin.y > min.y - 4 && coin.y < max.y + 4;
      if (touched) coin.setVisible(false);
    }
    const left = this.coins.filter((coin) => coin.visible).length;
    const text = left > 0 ? `${left} coins to go` : "All found! R plays again";
    if (score.textContent !== text) score.textContent = text;
    if (this.outlines.visible) this.surefoot.drawDebug(this.outlines);
  }
}

await init();
const game = new Phaser.Game({
  width: 480,
  height: 272,
  backgroundColor: "#27324a",
  pixelArt: true,
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  input: { gamepad: true },
  plugins: { scene: [surefootPlugin] },
  scene: Hills,
});
// For the browser's console.
Object.assign(window, { game });
