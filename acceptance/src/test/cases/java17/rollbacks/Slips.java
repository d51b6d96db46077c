package rollbacks;

import org.springframework.data.jpa.repository.JpaRepository;

interface Slips extends JpaRepository<Slip, String> {}
