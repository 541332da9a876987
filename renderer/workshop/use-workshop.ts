import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Pack, PackEntry } from '../../shared/levels/pack';
import { useServices, type Services } from '../components/use-services';
import { createWorkshop, type Workshop } from './create-workshop';
import type { Place } from './edit-history';
import type { Proof } from './proofs';

const workshops = new WeakMap<Services, Workshop>();

/** The Workshop's services, which are built when they are first asked for. */
export function useWorkshop(): Workshop {
  const services = useServices();
  const workshop = workshops.get(services) ?? createWorkshop(services);
  workshops.set(services, workshop);
  return workshop;
}

/** Where the player is, and the pack there once it has been read. */
export function usePlace(): Place & { readonly pack: Pack | null } {
  const { history, packs } = useWorkshop();
  const place = useStore(history.store, (state) => state.place);
  const pack = useStore(packs.store, () =>
    place.packId === null ? null : packs.get(place.packId),
  );
  return { ...place, pack };
}

/** A level's proof: null if it has none, and undefined while that is being checked. */
export function useProof(kind: string, entry: PackEntry): Proof | null | undefined {
  const { proofs } = useWorkshop();
  const [checked, setChecked] = useState<{ entry: PackEntry; proof: Proof | null }>();
  useEffect(() => {
    if (entry.clear) void proofs.of(kind, entry).then((proof) => setChecked({ entry, proof }));
  }, [proofs, kind, entry]);
  if (!entry.clear) return null;
  return checked?.entry.clear === entry.clear ? checked.proof : undefined;
}
