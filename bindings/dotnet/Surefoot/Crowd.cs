using System.Runtime.InteropServices;
using static Surefoot.Native;

namespace Surefoot;

/// <summary>Characters of one world that step in one call, with its platforms and crates.</summary>
public sealed unsafe class Crowd : NativeObject
{
    private static readonly EventBuffer.Lister ListEvents = surefoot_crowd_get_events;

    // The world keeps its solid characters alive, and must do so while this can still step it.
    private readonly World world;
    private readonly List<Character> members = [];
    private surefoot_pose[] poses = [];
    private EventBuffer events;

    /// <summary>An empty crowd. It does not own its characters: dispose of them yourself.</summary>
    public Crowd(World world)
        : base(Create(Need(world, nameof(world)))) => this.world = world;

    /// <summary>Its characters, in the order of the inputs and the poses.</summary>
    public IReadOnlyList<Character> Characters => members;

    /// <summary>What happened in the last step, character by character. The span lasts until the events are read again.</summary>
    public ReadOnlySpan<CharacterEvent> Events => events.Read(ListEvents, Handle, members.Count);

    /// <summary>Puts a character at the end.</summary>
    public void Add(Character character)
    {
        Check(surefoot_crowd_add(Handle, Need(character, nameof(character)).Handle));
        members.Add(character);
        if (poses.Length < members.Count)
        {
            poses = new surefoot_pose[2 * members.Count];
            poses[0] = Sized<surefoot_pose>();
        }
    }

    /// <summary>Takes a character out, and returns whether it was there. A crowd with a disposed character does not step.</summary>
    public bool Remove(Character character)
    {
        int index = members.IndexOf(character);
        if (index >= 0)
        {
            Check(surefoot_crowd_remove(Handle, (nuint)index));
            members.RemoveAt(index);
        }
        return index >= 0;
    }

    /// <summary>Steps the world and every character, and makes no garbage. The poses last until the next step.</summary>
    /// <param name="inputs">There is one for each character.</param>
    /// <param name="looks">A second stick for your abilities. There is one for each character, or none.</param>
    public ReadOnlySpan<CharacterPose> Step(ReadOnlySpan<StepInput> inputs, ReadOnlySpan<Vec2> looks = default)
    {
        StepInput.CheckLooks(inputs, looks);
        surefoot_pose[] written = poses;
        fixed (StepInput* firstInput = inputs)
        fixed (Vec2* firstLook = looks)
        fixed (surefoot_pose* firstPose = written)
        {
            Check(surefoot_crowd_step(Handle, firstInput, firstLook, firstPose, (nuint)inputs.Length));
        }
        GC.KeepAlive(world);
        return MemoryMarshal.Cast<surefoot_pose, CharacterPose>(written.AsSpan(0, inputs.Length));
    }

    private static Handle Create(World world)
    {
        Check(surefoot_crowd_create(world.Handle, out Handle made));
        return made;
    }
}
