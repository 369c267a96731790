// Generated. Run `./dev bindings` to make this file again.
import { Handle } from "../runtime/handle.js";

/** The types of a tuning's settings. `Tuning` gives them their accessors. */
export abstract class TypedSettings extends Handle {
  /** Whether this tuning is for a 2D or a 3D character. It is from 2 to 3. */
  declare dimensions: number;
  /** The step rate that it was designed for. It is from 10 to 1000 Hz. */
  declare stepRate: number;
  /**
   * How many of its units make a tile. Every length is rescaled by it. It is from 1e-06 to
   * 1e+06 u.
   */
  declare tileSize: number;
  declare readonly body: {
    /**
     * A body fits a gap of exactly its size. It is in u, where u is the tuning's unit of length.
     * With tiles of one unit it is from 0.01 to 100.
     */
    width: number;
    /**
     * The standing height. It is in u, where u is the tuning's unit of length. With tiles of one
     * unit it is from 0.01 to 100.
     */
    height: number;
    /** Steeper ground is slid down. It is from 0 to 85 degrees. */
    maxSlopeDegrees: number;
    /**
     * The highest step that is walked up. It is in u, where u is the tuning's unit of length.
     * With tiles of one unit it is from 0 to 100.
     */
    stepUp: number;
    /**
     * The deepest step that is walked down without falling. It is in u, where u is the tuning's
     * unit of length. With tiles of one unit it is from 0 to 100.
     */
    snap: number;
    /**
     * How far a body placed inside something may be moved to free it. It is in u, where u is the
     * tuning's unit of length. With tiles of one unit it is from 0 to 100.
     */
    recovery: number;
    /**
     * How much smaller the box that hazards hurt is, on every side. It is in u, where u is the
     * tuning's unit of length. With tiles of one unit it is from 0 to 100.
     */
    hurtInset: number;
    /** The shape on Box2D. A kinematic body is always a box. */
    shape: "box" | "capsule";
    /** The mass of a rigid body. It is from 0.001 to 1e+06 kg. */
    mass: number;
    /**
     * Times the mass, the most force with which a rigid body pushes things. It is in u/s^2,
     * where u is the tuning's unit of length. With tiles of one unit it is from 0 to 1e+06.
     */
    pushAcceleration: number;
  };
  declare readonly run: {
    /**
     * The top speed. It is in u/s, where u is the tuning's unit of length. With tiles of one
     * unit it is from 0 to 10000.
     */
    speed: number;
    /**
     * The top speed with run held. Unset, there is no sprint. It is in u/s, where u is the
     * tuning's unit of length. With tiles of one unit it is from 0 to 10000.
     */
    sprintSpeed: number | undefined;
    /** How fast the top speed eases between the two. Unset, at once. It is from 0 to 1000 1/s. */
    sprintRate: number | undefined;
    /** The share of the top speed that steering reaches in the air. It is from 0 to 100 x. */
    airFactor: number;
    /** What holding left and right together does. */
    bothDirections: "cancel" | "left";
    /**
     * How fast speed above the top fades while the direction is held. It is in u/s^2, where u is
     * the tuning's unit of length. With tiles of one unit it is from 0 to 1e+06.
     */
    overspeedBraking: number | undefined;
    /** Speed lost to a wall returns if the way clears within this time. It is from 0 to 60 s. */
    retentionTime: number;
    /** With no steering, it runs the way that it faces. */
    automatic: boolean;
    /**
     * Linear steering during a sprint, on the ground and in the air. Unset, no different. It is
     * in u/s^2, where u is the tuning's unit of length. With tiles of one unit it is from 0 to
     * 1e+06.
     */
    sprintAcceleration: number | undefined;
    /**
     * Overspeed braking in the air. Unset, as on the ground. It is in u/s^2, where u is the
     * tuning's unit of length. With tiles of one unit it is from 0 to 1e+06.
     */
    airOverspeedBraking: number | undefined;
    /** The top speed in the air is the sprint's only if it left the ground faster than a run. */
    airSpeedFromTakeoff: boolean;
  };
  declare readonly ground: {
    /**
     * Linear steering. With neither this nor the rate, it is instant. It is in u/s^2, where u is
     * the tuning's unit of length. With tiles of one unit it is from 0 to 1e+06.
     */
    acceleration: number | undefined;
    /** Exponential steering: quick at first, then gentle. It is from 0 to 1000 1/s. */
    accelerationRate: number | undefined;
    /**
     * Linear slowing with no input. With neither this nor the rate, it is instant. It is in
     * u/s^2, where u is the tuning's unit of length. With tiles of one unit it is from 0 to
     * 1e+06.
     */
    braking: number | undefined;
    /** Exponential slowing with no input. It is from 0 to 1000 1/s. */
    brakingRate: number | undefined;
    /** Scales steering against the present motion. It is from 0 to 100 x. */
    turnFactor: number;
  };
  declare readonly air: {
    /**
     * Linear steering in the air. With neither this nor the rate, it is instant. It is in u/s^2,
     * where u is the tuning's unit of length. With tiles of one unit it is from 0 to 1e+06.
     */
    acceleration: number | undefined;
    /** Exponential steering in the air. It is from 0 to 1000 1/s. */
    accelerationRate: number | undefined;
    /**
     * Linear slowing in the air with no input. 0 keeps the speed. It is in u/s^2, where u is the
     * tuning's unit of length. With tiles of one unit it is from 0 to 1e+06.
     */
    braking: number | undefined;
    /** Exponential slowing in the air with no input. It is from 0 to 1000 1/s. */
    brakingRate: number | undefined;
    /** Scales air steering against the present motion. It is from 0 to 100 x. */
    turnFactor: number;
  };
  declare readonly jump: {
    /**
     * The height of a jump with the button held. It is in u, where u is the tuning's unit of
     * length. With tiles of one unit it is from 0 to 100.
     */
    height: number | undefined;
    /**
     * The launch speed. With neither this nor a height, there is no jump. It is in u/s, where u
     * is the tuning's unit of length. With tiles of one unit it is from 0 to 10000.
     */
    speed: number | undefined;
    /** How long a held jump rises. Gravity is solved to match. It is from 0.001 to 10 s. */
    timeToApex: number | undefined;
    /**
     * The height of a tapped jump. The release gravity is solved to match. It is in u, where u
     * is the tuning's unit of length. With tiles of one unit it is from 0 to 100.
     */
    minHeight: number | undefined;
    /**
     * Releasing the button cuts the rise to this speed. It is in u/s, where u is the tuning's
     * unit of length. With tiles of one unit it is from 0 to 10000.
     */
    releaseSpeed: number | undefined;
    /** Scales gravity while rising with the button released. It is from 0 to 100 x. */
    releaseGravityFactor: number;
    /** Holding the button keeps the launch speed this long. It is from 0 to 60 s. */
    sustainTime: number;
    /**
     * Below this vertical speed, a held jump hangs. 0 is off. It is in u/s, where u is the
     * tuning's unit of length. With tiles of one unit it is from 0 to 10000.
     */
    apexSpeed: number;
    /** Scales gravity during that hang. It is from 0.05 to 1 x. */
    apexGravityFactor: number;
    /** A jump still works this long after walking off a ledge. It is from 0 to 60 s. */
    coyoteTime: number;
    /** Walking off a ledge keeps the ground jump until it is used. */
    keepOffLedges: boolean;
    /** A press this long before landing still jumps. It is from 0 to 60 s. */
    bufferTime: number;
    /** An unused press waits for as long as the button is held. */
    bufferWhileHeld: boolean;
    /** Gravity and drag act on the launch step too, as in rigid-body engines. */
    forcesAfterJump: boolean;
    /** A jump sets the upward speed even if the body was rising faster. */
    replacesRise: boolean;
    /** There is no jump in front of a door. Off, only a jump that comes with up is blocked. */
    blockedAtDoors: boolean;
    /**
     * A jump off the ground adds this speed the way that is steered. It is in u/s, where u is
     * the tuning's unit of length. With tiles of one unit it is from 0 to 10000.
     */
    sideBoost: number;
    /** The button counts as held for at least this long. It is from 0 to 60 s. */
    minTime: number;
  };
  declare readonly runningJump: {
    /**
     * A jump off the ground above this speed is a running jump. Unset, none is. It is in u/s,
     * where u is the tuning's unit of length. With tiles of one unit it is from 0 to 10000.
     */
    minSpeed: number | undefined;
    /** Its launch speed, as a share of the usual one. It is from 0 to 100 x. */
    strength: number;
    /** Scales gravity while it rises with the button held. It is from 0 to 100 x. */
    gravityFactor: number;
    /** Scales gravity for the rest of its flight. It is from 0 to 100 x. */
    fallFactor: number;
  };
  declare readonly airJump: {
    /** Jumps in the air before the next landing. It is from 0 to 100. */
    count: number;
    /** An air jump's launch speed, as a share of the ground jump's. It is from 0 to 100 x. */
    strength: number;
    /** The same for the second air jump. Unset, as the first. It is from 0 to 100 x. */
    secondStrength: number | undefined;
    /** The same for the third and later. Unset, as the second. It is from 0 to 100 x. */
    laterStrength: number | undefined;
  };
  declare readonly fall: {
    /**
     * The pull downward. It is in u/s^2, where u is the tuning's unit of length. With tiles of
     * one unit it is from 0 to 1e+06.
     */
    gravity: number | undefined;
    /** Scales gravity on the way down. It is from 0 to 100 x. */
    gravityFactor: number;
    /**
     * The fastest fall. Unset, there is no cap. It is in u/s, where u is the tuning's unit of
     * length. With tiles of one unit it is from 0 to 10000.
     */
    maxSpeed: number | undefined;
    /**
     * The fastest fall with down held. It is in u/s, where u is the tuning's unit of length.
     * With tiles of one unit it is from 0 to 10000.
     */
    fastSpeed: number | undefined;
    /**
     * The fastest fall with jump held. Unset, there is no glide. It is in u/s, where u is the
     * tuning's unit of length. With tiles of one unit it is from 0 to 10000.
     */
    glideSpeed: number | undefined;
    /** Linear drag on both axes. It is from 0 to 1000 1/s. */
    drag: number;
    /** How fast sideways speed fades near the top of a rise. It is from 0 to 1000 1/s. */
    apexDragRate: number;
    /**
     * That drag acts while the body rises more slowly than this. It is in u/s, where u is the
     * tuning's unit of length. With tiles of one unit it is from 0 to 10000.
     */
    apexDragSpeed: number;
  };
  declare readonly correction: {
    /**
     * A ceiling's corner clipped by this much is slid round. It is in u, where u is the tuning's
     * unit of length. With tiles of one unit it is from 0 to 100.
     */
    head: number;
    /**
     * A ledge missed by this much in a jump or a dash is popped onto. It is in u, where u is the
     * tuning's unit of length. With tiles of one unit it is from 0 to 100.
     */
    ledge: number;
    /**
     * The same for the top of a one-way platform. It is in u, where u is the tuning's unit of
     * length. With tiles of one unit it is from 0 to 100.
     */
    oneWay: number;
  };
  declare readonly dash: {
    /**
     * 0 means no dash. It is in u/s, where u is the tuning's unit of length. With tiles of one
     * unit it is from 0 to 10000.
     */
    speed: number;
    /** How long a dash lasts; at least one step. It is from 0 to 60 s. */
    time: number;
    /** From the start of one dash to the next. It is from 0 to 60 s. */
    cooldown: number;
    /** Dashes begun in the air before the next landing. It is from 0 to 100. */
    airCount: number;
    /** A dash can begin on the ground. */
    onGround: boolean;
    /** A dash is aimed by the stick, not only along the facing. */
    eightWay: boolean;
    /**
     * The speed left when a dash ends. Unset, all of it. It is in u/s, where u is the tuning's
     * unit of length. With tiles of one unit it is from 0 to 10000.
     */
    endSpeed: number | undefined;
    /** A ground or wall jump ends a dash and keeps its speed. */
    jumpOut: boolean;
    /** A press this long before a dash is possible still dashes. It is from 0 to 60 s. */
    bufferTime: number;
    /** A dash this soon after a ledge counts as begun on the ground. It is from 0 to 60 s. */
    coyoteTime: number;
    /** A dash on the ground spends one of the air dashes too. */
    sharedCount: boolean;
    /**
     * Standing gives dashes back no sooner than this after one began, up to the cooldown. It is
     * from 0 to 60 s.
     */
    refillTime: number;
    /**
     * The share of its rise that a dash keeps at its end, which then counts as a launch. Unset,
     * all of it. It is from 0 to 1 x.
     */
    upEndFactor: number | undefined;
    /**
     * The sideways speed of a jump out of a dash. Unset, the dash's own. It is in u/s, where u
     * is the tuning's unit of length. With tiles of one unit it is from 0 to 10000.
     */
    jumpSpeed: number | undefined;
    /**
     * Aimed down and ahead, a dash is a low slide at this speed once it is on the ground. Unset,
     * it is an ordinary one. It is in u/s, where u is the tuning's unit of length. With tiles of
     * one unit it is from 0 to 10000.
     */
    lowSpeed: number | undefined;
    /**
     * The sideways speed of a jump out of that slide. Unset, as out of any dash. It is in u/s,
     * where u is the tuning's unit of length. With tiles of one unit it is from 0 to 10000.
     */
    lowJumpSpeed: number | undefined;
    /** That jump's launch speed, as a share of the usual one. It is from 0 to 100 x. */
    lowJumpStrength: number;
    /**
     * A wall jump out of a dash straight up bounces at this speed. Unset, it is an ordinary one.
     * It is in u/s, where u is the tuning's unit of length. With tiles of one unit it is from 0
     * to 10000.
     */
    wallUpSpeed: number | undefined;
    /**
     * That bounce's speed away from the wall. Unset, a wall jump's. It is in u/s, where u is the
     * tuning's unit of length. With tiles of one unit it is from 0 to 10000.
     */
    wallAwaySpeed: number | undefined;
  };
  declare readonly wall: {
    /** What holds a wall: touching it, pushing into it, or grab (pushing only slides). */
    hold: "touch" | "push" | "grab";
    /** Which walls count: any, or those marked climbable or beside a ladder. */
    surfaces: "any" | "marked";
    /**
     * How far away a wall can be held. It is in u, where u is the tuning's unit of length. With
     * tiles of one unit it is from 0 to 100.
     */
    reach: number;
    /**
     * How far away a marked wall or its ladder counts. It is in u, where u is the tuning's unit
     * of length. With tiles of one unit it is from 0 to 100.
     */
    markedReach: number;
    /** How long a wall is hung on before sliding. It is from 0 to 60 s. */
    hangTime: number;
    /**
     * The fastest slide down a wall. With neither this nor a gravity, there is no slide. It is
     * in u/s, where u is the tuning's unit of length. With tiles of one unit it is from 0 to
     * 10000.
     */
    slideSpeed: number | undefined;
    /**
     * Gravity on a wall. Unset, the usual one. It is in u/s^2, where u is the tuning's unit of
     * length. With tiles of one unit it is from 0 to 1e+06.
     */
    slideGravity: number | undefined;
    /** The wall's gravity acts on the way up too. */
    whileRising: boolean;
    /**
     * Up and down climb a wall at this speed. 0 is off. It is in u/s, where u is the tuning's
     * unit of length. With tiles of one unit it is from 0 to 10000.
     */
    climbSpeed: number;
    /** How long walls can be hung on between landings. Unset, no limit. It is from 0 to 60 s. */
    stamina: number | undefined;
    /** How much faster climbing up uses stamina. It is from 0 to 100 x. */
    climbEffort: number;
    /** The character turns toward a wall that it holds. */
    face: boolean;
    /** Walls give back air jumps on a wall jump, or all jumps on a touch. */
    refill: "never" | "on_jump" | "on_touch";
    /** A wall that cannot be climbed can still be hung on, slid down and jumped from. */
    holdUnclimbable: boolean;
    /**
     * Over this much sliding, the slide's speed grows to the fastest fall. 0 is off. It is from
     * 0 to 60 s.
     */
    slideWearTime: number;
    /**
     * With grab held, a jump on a wall goes straight up and costs this much stamina. Unset, it
     * is a wall jump. It is from 0 to 60 s.
     */
    climbJumpCost: number | undefined;
  };
  declare readonly wallJump: {
    /**
     * With this and the speed away both 0, there is no wall jump. It is in u/s, where u is the
     * tuning's unit of length. With tiles of one unit it is from 0 to 10000.
     */
    upSpeed: number;
    /**
     * The speed away from the wall. It is in u/s, where u is the tuning's unit of length. With
     * tiles of one unit it is from 0 to 10000.
     */
    awaySpeed: number;
    /**
     * The same when steering into the wall. Unset, no different. It is in u/s, where u is the
     * tuning's unit of length. With tiles of one unit it is from 0 to 10000.
     */
    inwardAwaySpeed: number | undefined;
    /**
     * How far from a wall it works. It is in u, where u is the tuning's unit of length. With
     * tiles of one unit it is from 0 to 100.
     */
    reach: number;
    /** Steering cannot cancel it for this long. It is from 0 to 60 s. */
    lockTime: number;
    /** It still works this long after leaving a wall. It is from 0 to 60 s. */
    coyoteTime: number;
    /** Jumps off a single wall can gain height. Off, each peaks no higher than the last. */
    climbsOneWall: boolean;
  };
  declare readonly ledge: {
    /** Falling past a ledge while pushing toward it hangs from it. */
    grab: boolean;
    /**
     * Up climbs onto the ledge at this speed. 0 is off. It is in u/s, where u is the tuning's
     * unit of length. With tiles of one unit it is from 0 to 10000.
     */
    pullUpSpeed: number;
  };
  declare readonly ladder: {
    /**
     * 0 means that ladders are not climbed. It is in u/s, where u is the tuning's unit of
     * length. With tiles of one unit it is from 0 to 10000.
     */
    speed: number;
    /** A climber passes through a solid floor of up to 2 tiles at a ladder's top. */
    throughFloors: boolean;
  };
  declare readonly swim: {
    /**
     * 0 means that water is ignored. It is in u/s, where u is the tuning's unit of length. With
     * tiles of one unit it is from 0 to 10000.
     */
    speed: number;
    /** How fast the velocity eases in water. It is from 0 to 1000 1/s. */
    rate: number;
    /**
     * The drift upward with no input. Below 0, it sinks. It is in u/s, where u is the tuning's
     * unit of length. With tiles of one unit it is from -100 to 100.
     */
    floatSpeed: number;
    /** A jump from the surface, as a share of the ground jump's speed. It is from 0 to 100 x. */
    jumpStrength: number;
  };
  declare readonly crouch: {
    /** Down or crouch lowers the body on the ground. */
    enabled: boolean;
    /** The share of the height left when crouching or sliding. It is from 0.1 to 1 x. */
    heightFactor: number;
    /**
     * The top speed while crouched. It is in u/s, where u is the tuning's unit of length. With
     * tiles of one unit it is from 0 to 10000.
     */
    crawlSpeed: number;
    /** Under a low ceiling it crawls along its facing with no input. */
    autoCrawl: boolean;
  };
  declare readonly slide: {
    /** Holding slide on the ground lowers the body and coasts. */
    enabled: boolean;
    /** How fast a slide loses speed. It is from 0 to 1000 1/s. */
    brakingRate: number;
    /**
     * A slide ends at this speed. It is in u/s, where u is the tuning's unit of length. With
     * tiles of one unit it is from 0 to 10000.
     */
    minSpeed: number;
    /**
     * Linear slowing in a slide, on top of the rate. It is in u/s^2, where u is the tuning's
     * unit of length. With tiles of one unit it is from 0 to 1e+06.
     */
    braking: number;
    /**
     * Further slowing while steering against the slide. It is in u/s^2, where u is the tuning's
     * unit of length. With tiles of one unit it is from 0 to 1e+06.
     */
    reverseBraking: number;
    /** Scales gravity along the slope in a slide downhill. It is from 0 to 100 x. */
    downhillFactor: number;
    /** The same in a slide uphill. It is from 0 to 100 x. */
    uphillFactor: number;
    /** Down starts a slide too, and it goes on with no button held. */
    rolls: boolean;
    /**
     * A press of slide starts one at this speed, which lasts a fixed time. Unset, a slide
     * coasts. It is in u/s, where u is the tuning's unit of length. With tiles of one unit it is
     * from 0 to 10000.
     */
    speed: number | undefined;
    /** That fixed time. It is from 0 to 60 s. */
    time: number;
    /**
     * Jump in a crouch charges a spin dash, and leaving the crouch starts a slide at this speed.
     * Unset, there is none. It is in u/s, where u is the tuning's unit of length. With tiles of
     * one unit it is from 0 to 10000.
     */
    chargeSpeed: number | undefined;
    /**
     * Each further press of jump raises it a quarter of the way to this. Unset, no different. It
     * is in u/s, where u is the tuning's unit of length. With tiles of one unit it is from 0 to
     * 10000.
     */
    maxChargeSpeed: number | undefined;
  };
  declare readonly platform: {
    /** The share of a platform's velocity kept on leaving it. It is from 0 to 1 x. */
    inherit: number;
    /**
     * The most that is kept sideways. It is in u/s, where u is the tuning's unit of length. With
     * tiles of one unit it is from 0 to 10000.
     */
    maxAcross: number | undefined;
    /**
     * The most that is kept upward. It is in u/s, where u is the tuning's unit of length. With
     * tiles of one unit it is from 0 to 10000.
     */
    maxUp: number | undefined;
    /** Downward velocity is kept too. */
    inheritDown: boolean;
    /** The velocity still counts this long after the platform stops. It is from 0 to 60 s. */
    memoryTime: number;
  };
  declare readonly safeGround: {
    /** After a fall, it returns to the last firm ground that it stood on. */
    enabled: boolean;
    /**
     * Firm ground reaches this far to each side of the feet. It is in u, where u is the tuning's
     * unit of length. With tiles of one unit it is from 0 to 100.
     */
    margin: number;
    /**
     * The two rays that test it start this far above the feet. It is in u, where u is the
     * tuning's unit of length. With tiles of one unit it is from 0 to 100.
     */
    probeLift: number;
    /**
     * The length of those rays. It is in u, where u is the tuning's unit of length. With tiles
     * of one unit it is from 0 to 100.
     */
    probeLength: number;
  };
  declare readonly slope: {
    /**
     * Times the sine of the slope, the pull along the ground. It makes ice slip and slides
     * gather speed. It is in u/s^2, where u is the tuning's unit of length. With tiles of one
     * unit it is from 0 to 1e+06.
     */
    gravity: number;
    /** Speed on the ground is measured along the slope, and a landing keeps the speed along it. */
    alongSurface: boolean;
    /** It flies off ramps, and off crests that it would clear by more than it can snap. */
    launch: boolean;
    /** A jump goes straight out from the slope, on top of the speed along it. */
    jumpAlongNormal: boolean;
    /**
     * Above this speed it runs up curved walls and across ceilings. Unset, it never does. It is
     * in u/s, where u is the tuning's unit of length. With tiles of one unit it is from 0 to
     * 10000.
     */
    wallSpeed: number | undefined;
    /**
     * Too slow on ground steeper than 45 degrees, such a runner cannot steer for this long. It
     * is from 0 to 60 s.
     */
    slipTime: number;
  };
  declare readonly push: {
    /**
     * The top speed while pushing crates or characters. Unset, it is half the running speed. It
     * is in u/s, where u is the tuning's unit of length. With tiles of one unit it is from 0 to
     * 10000.
     */
    speed: number | undefined;
    /** Walking into a solid character shoves it, as it does a crate. */
    characters: boolean;
  };
  declare readonly carry: {
    /**
     * Carry lifts the crate or solid character ahead, and then throws it. With down held, it
     * puts it down.
     */
    enabled: boolean;
    /**
     * How far ahead something can be lifted from. It is in u, where u is the tuning's unit of
     * length. With tiles of one unit it is from 0 to 100.
     */
    reach: number;
    /**
     * The forward speed of a throw, which is added to the thrower's own. It is in u/s, where u
     * is the tuning's unit of length. With tiles of one unit it is from 0 to 10000.
     */
    throwSpeed: number;
    /**
     * The upward speed of a throw. It is in u/s, where u is the tuning's unit of length. With
     * tiles of one unit it is from 0 to 10000.
     */
    throwUpSpeed: number;
  };
}
